pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The four families, to pick one.
RowBox {
    id: row

    required property list<baseView> bases
    property string selected: ""
    property string excluded: ""
    property bool labelled: true
    // Whose choice it is, for a screen reader.
    property string owner: ""

    signal picked(string family)

    Box.fillHeight: false
    spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

    Repeater {
        model: Rows {
            source: row.bases
        }

        SuitButton {
            objectName: row.objectName + "-" + view.family
            labelled: row.labelled
            selected: view.family === row.selected
            enabled: view.family !== row.excluded
            Accessible.name: Texts.joined([row.owner, text])
            onTapped: row.picked(view.family)
        }
    }
}
