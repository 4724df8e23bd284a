import QtQuick
import Croupier
import Croupier.App

// One of the games that can be set up.
Tappable {
    id: card

    required property string game
    required property string name
    required property string tagline
    required property string seats
    property bool upright: false

    objectName: "new-" + game
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.touch
    padding: Theme.gapMedium
    radius: Theme.radiusLarge
    text: name
    Accessible.description: tagline

    background: Card {
        radius: card.radius
    }

    contentItem: GridLayout {
        columns: card.upright ? 1 : 2
        columnSpacing: Theme.gapLarge
        rowSpacing: Theme.gapMedium

        Rectangle {
            Layout.fillWidth: card.upright
            implicitWidth: emblem.size + Theme.gapLarge
            implicitHeight: implicitWidth
            radius: Theme.radius
            color: Theme.baize

            Drawing {
                id: emblem
                anchors.centerIn: parent
                name: card.game + "/emblem"
                size: Theme.touch * (Viewport.phone ? 1.25 : 2.5)
            }
        }
        ColumnLayout {
            Layout.fillHeight: card.upright
            Layout.margins: card.upright ? Theme.gapTiny : 0
            spacing: Theme.gapTiny

            Paragraph {
                text: card.name
                size: Viewport.phone ? Theme.textLarge : Theme.textTitle
                strong: true
                color: Theme.cardInk
            }
            Paragraph {
                Layout.fillHeight: card.upright
                verticalAlignment: Text.AlignTop
                text: card.tagline
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                color: Theme.cardSoftInk
            }
            Heading {
                text: card.seats
                color: Theme.cardBrassInk
            }
        }
    }
}
