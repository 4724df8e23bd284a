import QtQuick
import Croupier
import Croupier.App

Tappable {
    id: card

    required property cardView view
    // Two cities' cards share the screen.
    property bool brief: false
    readonly property bool small: Viewport.phone || brief
    readonly property bool onFelt: !view.owned && !view.affordable

    objectName: "card-" + view.policy
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    padding: small ? Theme.gapTiny : Theme.gap
    horizontalPadding: small ? Theme.gap : Theme.gapMedium
    text: Texts.joined([view.name, Numbers.whole(view.price, Numbers.language), view.verdict])

    background: Card {
        raised: !card.onFelt
        color: card.view.owned ? Theme.cardLit : card.view.affordable ? Theme.card : Theme.well
        edge: card.view.owned ? Theme.brass : card.view.affordable ? Theme.cardEdge : Theme.line
        edgeWidth: card.view.owned ? Theme.strokeBold : Theme.stroke
    }

    contentItem: ColumnBox {
        spacing: Theme.stroke

        RowBox {
            Box.fillHeight: false

            Picture {
                name: card.view.drawing
                size: card.small ? Theme.iconLarge + Theme.gapTiny : Theme.touch
            }
            Paragraph {
                text: card.view.name
                strong: true
                maximumLineCount: 2
                mayElide: true
                color: card.onFelt ? Theme.feltInk : Theme.cardInk
            }
            Figure {
                value: card.view.price
                size: Theme.textLarge
                color: card.onFelt ? Theme.feltBrassInk : Theme.cardBrassInk
            }
        }
        Paragraph {
            Box.fillHeight: true
            visible: true
            text: card.brief ? card.view.gist : card.view.detail
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            maximumLineCount: 5
            mayElide: true
            verticalAlignment: Text.AlignTop
            color: card.onFelt ? Theme.feltSoftInk : Theme.cardSoftInk
        }
        Paragraph {
            text: card.view.verdict
            size: Theme.textSmall
            strong: true
            color: card.onFelt ? Theme.feltAlarmInk : Theme.cardBrassInk
        }
    }
}
