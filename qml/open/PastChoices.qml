pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Names that are one tap away. Choosing one moves none of them.
Flow {
    id: choices

    required property list<pick> picks
    required property string prefix

    signal picked(string name)

    Box.fillWidth: true
    visible: repeater.count > 0
    spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

    Repeater {
        id: repeater

        model: Rows {
            source: choices.picks
        }

        Choice {
            required property pick view

            objectName: choices.prefix + view.name
            selected: view.selected
            drawing: selected ? "check" : "plus"
            text: view.name
            Accessible.role: Accessible.CheckBox
            onTapped: choices.picked(view.name)
        }
    }
}
