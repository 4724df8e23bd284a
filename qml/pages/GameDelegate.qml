import QtQuick
import Croupier
import Croupier.App

// One of the games that can be set up.
Tappable {
    id: card

    required property gameKind view
    property bool upright: false

    objectName: "new-" + view.game
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    padding: Theme.gapMedium
    radius: Theme.radiusLarge
    text: view.name
    Accessible.description: view.tagline

    background: Card {
        radius: card.radius
    }

    contentItem: GridBox {
        columns: card.upright ? 1 : 2
        columnSpacing: Theme.gapLarge
        rowSpacing: Theme.gapMedium

        Rectangle {
            Box.fillWidth: card.upright
            implicitWidth: emblem.size + Theme.gapLarge
            implicitHeight: implicitWidth
            radius: Theme.radius
            color: Theme.baize

            Drawing {
                id: emblem
                anchors.centerIn: parent
                name: card.view.game + "/emblem"
                size: Theme.touch * (Viewport.phone ? 1.25 : 2.5)
            }
        }
        ColumnBox {
            Box.fillHeight: card.upright
            Box.margins: card.upright ? Theme.gapTiny : 0
            spacing: Theme.gapTiny

            Paragraph {
                text: card.view.name
                size: Viewport.phone ? Theme.textLarge : Theme.textTitle
                strong: true
                color: Theme.cardInk
            }
            Paragraph {
                Box.fillHeight: card.upright
                verticalAlignment: Text.AlignTop
                text: card.view.tagline
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                color: Theme.cardSoftInk
            }
            Heading {
                text: card.view.players
                color: Theme.cardBrassInk
            }
        }
    }
}
