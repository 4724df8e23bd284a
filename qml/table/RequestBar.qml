import QtQuick
import Croupier
import Croupier.App

// The oldest of the bankers' requests for a correction, with what it would change.
Rectangle {
    id: bar

    required property Table table
    required property Sharing sharing
    readonly property correctionRequest request: sharing.request
    readonly property string count: request.waiting > 1 ? qsTr("%n request(s)", "", request.waiting) : ""

    objectName: "request"
    Box.fillWidth: true
    implicitHeight: row.implicitHeight + (Viewport.low ? 0 : 2 * (Viewport.phone ? Theme.stroke : Theme.gap))
    color: Theme.cardLit

    RowBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Viewport.margin
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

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
                    text: Texts.joined([bar.count, bar.request.title], " · ")
                    size: Viewport.phone ? Theme.textSmall : Theme.textBody
                    strong: true
                    maximumLineCount: Viewport.narrow ? 3 : 2
                    mayElide: true
                    color: Theme.cardInk
                }
                Paragraph {
                    visible: !Viewport.phone
                    text: bar.request.detail
                    size: Theme.textSmall
                    maximumLineCount: 2
                    mayElide: true
                    color: Theme.cardInk
                }
            }
        }
        Button {
            objectName: "refuse-request"
            kind: Button.Ivory
            iconOnly: Viewport.phone
            drawing: "close"
            text: qsTr("Turn down")
            onTapped: bar.sharing.refuseRequest()
        }
        Button {
            objectName: "accept-request"
            kind: Button.Baize
            iconOnly: Viewport.phone
            drawing: bar.request.offer.live ? "check" : "pencil"
            text: bar.request.offer.live ? qsTr("Accept") : qsTr("Open the entry")
            onTapped: bar.request.offer.live ? bar.table.take(bar.request.offer) : bar.table.editor.correct(bar.request.number)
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
