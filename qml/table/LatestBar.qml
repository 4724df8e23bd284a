import QtQuick
import Croupier
import Croupier.App

// The latest entry, which opens the log, beside the Undo that would take it back.
Rectangle {
    id: bar

    required property Table table

    signal logWanted

    Box.fillWidth: true
    implicitHeight: Theme.touch + (Viewport.low ? 0 : Viewport.narrow ? Theme.gap : Theme.gapLarge)
    color: Theme.rail

    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Viewport.phone ? 0 : Theme.gap
        anchors.rightMargin: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
        spacing: Viewport.phone ? 0 : Theme.gap

        Tappable {
            objectName: "log"
            Box.fillWidth: true
            Box.fillHeight: true
            horizontalPadding: Theme.gap
            text: qsTr("Log") + ", " + latest.text
            onTapped: bar.logWanted()

            contentItem: RowBox {
                spacing: Viewport.phone ? Theme.gap : Theme.gapMedium

                Drawing {
                    name: "log"
                    color: Theme.feltBrassInk
                }
                Heading {
                    Box.fillWidth: false
                    visible: !Viewport.phone
                    text: qsTr("Log")
                }
                Paragraph {
                    id: latest
                    objectName: "latest"
                    Box.preferredHeight: Theme.touch
                    text: bar.table.latest || qsTr("No entry yet")
                    size: Viewport.phone ? Theme.textSmall : Theme.textBody
                    maximumLineCount: 3
                    fontSizeMode: Text.Fit
                    mayElide: true
                }
            }
        }
        IconButton {
            objectName: "redo"
            visible: bar.table.redoable !== ""
            drawing: "redo"
            text: qsTr("Redo: %1").arg(bar.table.redoable)
            onTapped: bar.table.redo()
        }
        Button {
            objectName: "undo"
            Box.preferredWidth: Theme.touch * (Viewport.narrow ? 2.75 : 3.75)
            Box.preferredHeight: Theme.touch
            horizontalPadding: Theme.gap
            enabled: bar.table.latest !== ""
            drawing: "undo"
            text: qsTr("Undo")
            caption: bar.table.undoName
            Accessible.name: qsTr("Undo: %1").arg(bar.table.latest)
            onTapped: bar.table.undo()
        }
    }
}
