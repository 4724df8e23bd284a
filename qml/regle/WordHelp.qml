import QtQuick
import Croupier
import Croupier.App

// Above the floor's field: completions, a pilot word to draw, and the words that fit an earlier winning rule.
Item {
    id: help

    required property Table table
    required property Field field
    required property bool choosingPilot
    readonly property regleView view: table.view
    readonly property bool available: completions.hasDictionary && !table.readOnly
    readonly property bool needed: field.activeFocus || choosingPilot || view.flags !== ""

    signal missedWanted

    implicitHeight: Theme.touch

    RowBox {
        anchors.horizontalCenter: parent.horizontalCenter
        width: help.choosingPilot ? help.field.width : parent.width
        height: parent.height
        spacing: Theme.gap

        Completions {
            id: completions
            visible: offering || help.choosingPilot
            table: help.table
            field: help.field
            onPicked: word => field.submitted(word)
        }
        Note {
            objectName: "word-flag"
            text: completions.offering && help.field.activeFocus ? "" : help.view.flags
            size: Viewport.phone ? Theme.textFloor : Theme.textBody
            maximumLineCount: Viewport.phone ? 3 : 2
        }
        Button {
            objectName: "missed"
            Box.alignment: Qt.AlignRight
            visible: !Viewport.phone && help.view.adviser.mayLookBack
            kind: Button.Bare
            drawing: "regle/scales"
            text: qsTr("What did we miss?")
            onTapped: help.missedWanted()
        }
        Button {
            objectName: "draw-pilot"
            visible: help.choosingPilot
            iconOnly: Viewport.phone && completions.offering
            drawing: "restart"
            text: qsTr("Draw a pilot word")
            onTapped: help.field.text = help.view.adviser.drawPilot()
        }
    }
}
