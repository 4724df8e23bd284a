import QtQuick
import Croupier
import Croupier.App

// A way in that lies on the felt, beneath the cards of the leading games.
Tappable {
    id: shortcut

    property alias drawing: picture.name
    property string detail: ""

    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    padding: Theme.gapMedium
    radius: Theme.radiusLarge
    Accessible.description: detail

    background: Rectangle {
        radius: shortcut.radius
        color: Theme.well
        border.color: Theme.line
    }

    contentItem: RowBox {
        spacing: Theme.gapMedium

        Rectangle {
            implicitWidth: Theme.touch
            implicitHeight: Theme.touch
            radius: Theme.radius
            color: Theme.baize

            Drawing {
                id: picture
                anchors.centerIn: parent
                size: name.includes("/") ? Theme.touch - Theme.gap : Theme.icon
                color: Theme.brass
            }
        }
        ColumnBox {
            Box.fillHeight: false
            spacing: 0

            Paragraph {
                text: shortcut.text
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                strong: true
            }
            Paragraph {
                text: shortcut.detail
                size: Theme.textSmall
                color: Theme.feltSoftInk
            }
        }
    }
}
