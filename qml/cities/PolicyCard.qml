import QtQuick
import Croupier
import Croupier.App

Tappable {
    id: card

    required property string policy
    required property string name
    required property string detail
    required property int price
    required property bool owned
    required property bool affordable
    required property string verdict
    readonly property bool onFelt: !owned && !affordable

    objectName: "card-" + policy
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.touch
    padding: Theme.gap
    horizontalPadding: Theme.gapMedium
    text: Texts.joined([name, Numbers.whole(price, Numbers.language), verdict])

    background: Card {
        raised: !card.onFelt
        color: card.owned ? Theme.cardLit : card.affordable ? Theme.card : Theme.well
        edge: card.owned ? Theme.brass : card.affordable ? Theme.cardEdge : Theme.line
        edgeWidth: card.owned ? Theme.strokeBold : Theme.stroke
    }

    contentItem: ColumnLayout {
        spacing: Theme.stroke

        RowLayout {
            Layout.fillHeight: false

            Paragraph {
                text: card.name
                strong: true
                maximumLineCount: 2
                mayElide: true
                color: card.onFelt ? Theme.feltInk : Theme.cardInk
            }
            Figure {
                value: card.price
                size: Theme.textLarge
                color: card.onFelt ? Theme.feltBrassInk : Theme.cardBrassInk
            }
        }
        Paragraph {
            Layout.fillHeight: true
            visible: true
            text: card.detail
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            maximumLineCount: 5
            mayElide: true
            verticalAlignment: Text.AlignTop
            color: card.onFelt ? Theme.feltSoftInk : Theme.cardSoftInk
        }
        Paragraph {
            text: card.verdict
            size: Theme.textSmall
            strong: true
            color: card.onFelt ? Theme.feltAlarmInk : Theme.cardBrassInk
        }
    }
}
