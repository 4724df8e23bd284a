import QtQuick
import Croupier
import Croupier.App

// A banker's request for a correction, with what it would change.
Rectangle {
    id: bar

    required property Table table
    required property Sharing sharing
    readonly property correctionRequest request: sharing.request

    objectName: "request"
    Box.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * (Viewport.phone ? Theme.stroke : Theme.gap)
    color: Theme.cardLit

    GridBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Viewport.margin
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gap

        Tappable {
            objectName: "read-request"
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            Box.minimumHeight: Theme.touch
            text: bar.request.title
            onTapped: whole.open()

            contentItem: ColumnBox {
                spacing: 0

                Paragraph {
                    text: bar.request.title
                    size: Viewport.phone ? Theme.textSmall : Theme.textBody
                    strong: true
                    maximumLineCount: Viewport.low ? 1 : 2
                    mayElide: true
                    color: Theme.cardInk
                }
                Paragraph {
                    text: bar.request.detail
                    size: Theme.textSmall
                    maximumLineCount: Viewport.phone ? 1 : 3
                    mayElide: true
                    color: Theme.cardInk
                }
            }
        }
        RowBox {
            Box.fillWidth: Viewport.narrow
            Box.fillHeight: false
            spacing: Theme.gap

            WideButton {
                objectName: "refuse-request"
                kind: Button.Ivory
                text: qsTr("Turn down")
                onTapped: bar.sharing.refuseRequest()
            }
            WideButton {
                objectName: "accept-request"
                kind: Button.Baize
                text: bar.request.offer.live ? qsTr("Accept") : qsTr("Open the entry")
                onTapped: bar.request.offer.live ? bar.table.take(bar.request.offer) : bar.table.editor.correct(bar.request.number)
            }
        }
    }
    Sheet {
        id: whole
        title: qsTr("What would change")

        Paragraph {
            text: bar.request.title
            strong: true
        }
        Paragraph {
            text: bar.request.detail
        }
    }
}
