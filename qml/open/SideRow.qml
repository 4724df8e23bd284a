pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The two ends of a side's row on the score sheet: who it is, and how it stands.
Rectangle {
    id: row

    required property holderView view
    property int number: 0
    property bool large: false
    property real nameWidth: 0
    property real besidesWidth: 0
    property real totalWidth: 0

    color: view.place === 1 ? Theme.cardLit : Theme.none

    Rectangle {
        width: row.width
        height: Theme.stroke
        color: Theme.cardShade
    }
    RowBox {
        x: Theme.gapTiny
        width: row.nameWidth - Theme.gap
        height: row.height
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

        Badge {
            opacity: row.view.plays ? 1 : Theme.disabledOpacity
            seat: row.view.seat
            size: row.large ? Theme.iconLarge : Viewport.phone ? Theme.iconSmall : Theme.icon
        }
        ColumnBox {
            Box.fillHeight: false
            spacing: 0

            Paragraph {
                text: row.view.name
                size: row.large ? Theme.textTitle : Theme.textBody
                strong: true
                mayElide: true
                maximumLineCount: row.height > size * 3.5 ? 2 : 1
                color: row.view.plays ? Theme.cardInk : Theme.cardDimInk
            }
            Paragraph {
                objectName: "remark-" + row.number
                text: row.view.remark
                size: row.large ? Theme.textBody : Theme.textSmall
                mayElide: true
                maximumLineCount: 1
                color: Theme.cardBrassInk
            }
        }
    }
    Label {
        x: row.width - row.totalWidth - width
        width: row.besidesWidth
        height: row.height
        visible: width > 0
        text: row.view.besides
        shrinks: true
        mayElide: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.cardSoftInk
    }
    ColumnBox {
        anchors.verticalCenter: parent.verticalCenter
        x: row.width - row.totalWidth + Theme.gapTiny
        width: row.totalWidth - Theme.gapMedium
        spacing: 0

        Label {
            objectName: "total-" + row.number
            Box.fillWidth: true
            text: row.view.figure
            size: row.large ? Math.min(Theme.textFigure, row.height / 2) : Theme.textLarge
            strong: true
            shrinks: true
            mayElide: true
            minimumPixelSize: Theme.textFloor
            horizontalAlignment: Text.AlignRight
            color: Theme.cardInk
        }
        Label {
            objectName: "place-" + row.number
            Box.fillWidth: true
            text: row.view.placeName
            size: row.large ? Theme.textBody : Theme.textFloor
            horizontalAlignment: Text.AlignRight
            color: Theme.cardSoftInk
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: row.width * row.view.progress
        height: Theme.strokeBold
        color: Badges.colour(row.view.seat)
    }
}
