import QtQuick
import Croupier
import Croupier.App

Card {
    id: card

    required property standing view

    objectName: "seat-" + view.seat
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    implicitHeight: Math.max(Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gap, row.implicitHeight + Theme.gap)
    color: view.winner ? Theme.cardLit : Theme.card
    edge: view.winner ? Theme.brass : Theme.cardEdge
    edgeWidth: view.winner ? Theme.strokeBold : Theme.stroke

    RowBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gapMedium
        spacing: Theme.gap

        Label {
            Box.minimumWidth: Theme.icon
            text: card.view.place === 0 ? "–" : card.view.place
            size: Theme.textLarge
            strong: true
            color: Theme.cardBrassInk
        }
        Badge {
            seat: card.view.seat
            size: Viewport.phone ? Theme.icon : Theme.iconLarge
        }
        ColumnBox {
            spacing: 0

            Label {
                Box.fillWidth: true
                text: card.view.name
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                strong: true
                shrinks: true
                mayElide: true
                color: Theme.cardInk
            }
            Paragraph {
                text: card.view.remark
                size: Theme.textSmall
                color: Theme.cardSoftInk
            }
        }
        Label {
            text: card.view.score
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: card.view.winner
            color: Theme.cardInk
        }
    }
}
