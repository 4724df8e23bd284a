import QtQuick
import Croupier
import Croupier.App

// A player's mark, name and chips on their colour, over their state and stake.
ColumnBox {
    id: face

    required property tileView tile
    required property string detail
    property bool small: false
    readonly property bool tight: small || width < Theme.touch * 4
    readonly property color ink: tile.out ? Theme.feltSoftInk : Theme.card

    Box.fillHeight: false
    spacing: 0

    Rectangle {
        Box.fillWidth: true
        implicitHeight: chipCount.implicitHeight + (face.tight ? Theme.stroke * 2 : Theme.gap)
        radius: Theme.gap
        color: face.tile.out ? Theme.none : Badges.colour(face.tile.seat)

        RowBox {
            anchors.fill: parent
            anchors.leftMargin: face.tight ? Theme.gapTiny : Theme.gap
            anchors.rightMargin: anchors.leftMargin + Theme.stroke
            spacing: face.tight ? Theme.gapTiny : Theme.gap

            Drawing {
                name: Badges.mark(face.tile.seat)
                size: face.tight ? Theme.iconSmall : Theme.icon
                color: face.ink
            }
            Label {
                Box.fillWidth: true
                text: face.tile.name
                size: face.tight ? Theme.textBody : Theme.textLarge
                strong: true
                mayElide: true
                color: face.ink
            }
            Drawing {
                visible: face.width > Theme.touch * 3.6
                name: "chip"
                size: face.tight ? Theme.iconSmall : Theme.icon
                color: face.tile.out ? Theme.line : Theme.chip
            }
            Figure {
                id: chipCount
                objectName: "chips-" + face.tile.seat
                value: face.tile.chips
                size: face.tight ? Theme.textBody : Theme.textTitle
                color: face.ink
            }
        }
    }
    RowBox {
        Box.topMargin: face.small ? Theme.stroke : Theme.gapTiny
        visible: face.detail !== "" || face.tile.stake > 0
        spacing: Theme.gapTiny

        Label {
            objectName: "status-" + face.tile.seat
            Box.fillWidth: true
            Box.preferredHeight: badge.implicitHeight
            leftPadding: Theme.gapTiny
            text: face.detail
            size: face.small ? Theme.textSmall : Theme.textBody
            shrinks: true
            mayElide: true
            color: face.tile.out ? Theme.feltSoftInk : Theme.cardSoftInk
        }
        Rectangle {
            id: badge
            implicitWidth: stakeText.implicitWidth + Theme.gapMedium
            implicitHeight: stakeText.implicitHeight + Theme.stroke * 2
            visible: face.tile.stake > 0
            radius: height / 2
            color: Theme.baize

            Label {
                id: stakeText
                anchors.centerIn: parent
                text: face.tight ? face.tile.stake : qsTr("stake %L1").arg(face.tile.stake)
                size: face.small ? Theme.textSmall : Theme.textBody
                strong: true
                color: Theme.baizeInk
            }
        }
    }
}
