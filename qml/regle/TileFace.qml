import QtQuick
import Croupier
import Croupier.App

// A player's name and chips, over their state and stake.
ColumnLayout {
    id: face

    required property int seat
    required property string name
    required property int chips
    required property int stake
    required property string detail
    required property bool out
    property bool small: false
    readonly property color ink: out ? Theme.feltSoftInk : Theme.cardInk

    Layout.fillHeight: false
    spacing: 0

    RowLayout {
        spacing: Theme.gapTiny

        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: chipCount.implicitHeight
            text: face.name
            size: face.small ? Theme.textBody : Theme.textLarge
            strong: true
            shrinks: true
            mayElide: true
            color: face.ink
        }
        Drawing {
            name: "chip"
            size: face.small ? Theme.iconSmall : Theme.icon
            color: face.out ? Theme.line : Theme.chip
        }
        Figure {
            id: chipCount
            objectName: "chips-" + face.seat
            value: face.chips
            size: face.small ? Theme.textBody : Theme.textTitle
            color: face.ink
        }
    }
    RowLayout {
        visible: !face.small || face.detail !== "" || face.stake > 0
        spacing: Theme.gapTiny

        Label {
            objectName: "status-" + face.seat
            Layout.fillWidth: true
            Layout.preferredHeight: badge.implicitHeight
            text: face.detail
            size: face.small ? Theme.textSmall : Theme.textBody
            shrinks: true
            mayElide: true
            color: face.out ? Theme.feltSoftInk : Theme.cardSoftInk
        }
        Rectangle {
            id: badge
            implicitWidth: stakeText.implicitWidth + Theme.gapMedium
            implicitHeight: stakeText.implicitHeight + Theme.stroke * 2
            visible: face.stake > 0
            radius: height / 2
            color: Theme.baize

            Label {
                id: stakeText
                anchors.centerIn: parent
                text: face.small ? face.stake : qsTr("stake %L1").arg(face.stake)
                size: face.small ? Theme.textSmall : Theme.textBody
                strong: true
                color: Theme.baizeInk
            }
        }
    }
}
