import QtQuick
import Croupier
import Croupier.App

// A winner's badge under a crown, and what they have won, on their own colour.
Card {
    id: laurels

    required property int seat
    required property string headline
    property string detail: ""
    property string name: ""
    property bool small: Viewport.phone

    implicitHeight: row.implicitHeight + (small && !Viewport.narrow ? Theme.gap : Theme.gapHuge)
    radius: small ? Theme.radius : Theme.radiusLarge
    color: seat > 0 ? Badges.colour(seat) : Theme.baize
    edge: Theme.brass
    edgeWidth: Theme.strokeBold

    RowBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - (laurels.small ? Theme.gapHuge : Theme.touch)
        spacing: laurels.small ? Theme.gap : Theme.gapHuge

        ColumnBox {
            Box.fillWidth: false
            spacing: -Theme.gapTiny

            Drawing {
                Box.alignment: Qt.AlignHCenter
                name: "crown"
                size: laurels.small ? Theme.icon : Theme.touch
                color: Theme.brass
            }
            Badge {
                visible: laurels.seat > 0 && !laurels.small
                seat: laurels.seat
                size: Theme.touch * 1.25
            }
        }
        ColumnBox {
            spacing: 0

            Paragraph {
                objectName: laurels.name
                text: laurels.headline
                size: laurels.small ? Theme.textLarge : text.length > 30 ? Theme.textTitle : Theme.textDisplay
                strong: true
                maximumLineCount: laurels.detail === "" ? 4 : 1
                mayElide: true
                color: Theme.card
            }
            Paragraph {
                text: laurels.detail
                size: laurels.small ? Theme.textBody : Theme.textTitle
                maximumLineCount: 1
                mayElide: true
                color: Theme.card
            }
        }
    }
}
