pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A family's base: its pile rises with each card, under what it would pay now. A tap reinforces it.
Tappable {
    id: base

    required property string family
    required property string name
    required property int cards
    required property int most
    required property int points
    required property bool leads

    readonly property int cardWidth: Math.min(width - Theme.gap, Theme.touch * 3.4)
    readonly property int faceHeight: Math.max(Theme.touchLarge, Math.min(cardWidth * 1.1, pile.height * 0.55))
    // All four share one scale, which shrinks once the tallest pile needs it to.
    readonly property real step: Math.min(Theme.gapLarge, (pile.height - faceHeight) / Math.max(14, most))

    objectName: "base-" + family
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.touch
    text: Texts.joined([name, qsTr("%n card(s)", "", cards), worth.text, qsTr("Reinforce")])

    Item {
        id: pile
        x: Math.round((base.width - width) / 2)
        width: base.cardWidth
        height: base.height - foot.height - Theme.gapTiny

        Repeater {
            model: base.cards

            Rectangle {
                required property int index

                x: Math.round(((index * 7) % 5 - 2) * base.cardWidth / 90)
                y: pile.height - height - index * base.step
                width: pile.width
                height: base.faceHeight
                radius: Theme.gap
                color: index % 2 === 0 ? Theme.cardShade : Theme.card
                border.color: Theme.line
            }
        }
        Card {
            id: face
            y: pile.height - height - base.cards * base.step
            width: pile.width
            height: base.faceHeight
            radius: Theme.gap
            raised: false
            color: base.leads ? Theme.cardLit : Theme.card
            edge: base.leads ? Theme.brass : Theme.line
            edgeWidth: base.leads ? Theme.strokeBold : Theme.stroke

            Behavior on y {
                NumberAnimation {
                    duration: Theme.quick
                }
            }

            Column {
                anchors.centerIn: parent

                Suit {
                    anchors.horizontalCenter: parent.horizontalCenter
                    family: base.family
                    size: Math.round(face.height * 0.4)
                }
                Figure {
                    objectName: "cards-" + base.family
                    anchors.horizontalCenter: parent.horizontalCenter
                    value: base.cards
                    size: Math.round(face.height * 0.38)
                    color: Theme.cardInk
                }
            }
        }
    }
    Rectangle {
        id: foot
        anchors.horizontalCenter: parent.horizontalCenter
        y: base.height - height
        width: base.cardWidth
        height: worth.implicitHeight + Theme.gap
        radius: height / 2
        color: base.leads ? Theme.brass : Theme.well

        Row {
            anchors.centerIn: parent
            spacing: Theme.gapTiny

            Drawing {
                anchors.verticalCenter: parent.verticalCenter
                visible: base.leads
                name: "crown"
                size: worth.size
                color: Theme.brassInk
            }
            Label {
                id: worth
                objectName: "worth-" + base.family
                text: qsTr("%n pt(s)", "", base.points)
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: base.leads ? Theme.brassInk : Theme.feltInk
            }
        }
    }
}
