pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Two choices side by side, of which one holds.
RowBox {
    id: pair

    required property list<string> names
    required property list<string> texts
    property bool second: false

    signal wanted(bool second)

    Box.fillHeight: false

    Repeater {
        model: 2

        Choice {
            required property int index

            objectName: pair.names[index]
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            horizontalPadding: Theme.gapTiny
            selected: pair.second === (index === 1)
            text: pair.texts[index]
            onTapped: pair.wanted(index === 1)
        }
    }
}
