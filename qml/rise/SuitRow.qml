pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The four families, to pick one.
RowLayout {
    id: row

    required property var bases
    property string selected: ""
    property string excluded: ""
    property bool labelled: true

    signal picked(string family)

    Layout.fillHeight: false
    spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

    Repeater {
        model: Rows {
            source: row.bases
        }

        SuitButton {
            objectName: row.objectName + "-" + family
            labelled: row.labelled
            selected: family === row.selected
            enabled: family !== row.excluded
            onTapped: row.picked(family)
        }
    }
}
