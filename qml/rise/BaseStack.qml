pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A family's base: its pile rises with each card, under what it would pay now. A tap reinforces it.
Tappable {
    id: base

    required property baseView view

    readonly property int cardWidth: Math.min(width - Theme.gap, Theme.touch * 3.4)
    readonly property int faceHeight: Math.max(Theme.touchLarge, Math.min(cardWidth * 1.1, pile.height * 0.55))
    // All four share one scale, which shrinks once the tallest pile needs it to.
    readonly property real step: Math.min(Theme.gapLarge, (pile.height - faceHeight) / Math.max(14, view.most))

    objectName: "base-" + view.family
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    text: Texts.joined([view.name, qsTr("%n card(s)", "", view.cards), worth.text, qsTr("Reinforce")])

    Item {
        id: pile
        x: Math.round((base.width - width) / 2)
        width: base.cardWidth
        height: base.height - foot.height - Theme.gapTiny

        Repeater {
            model: base.view.cards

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
            y: pile.height - height - base.view.cards * base.step
            width: pile.width
            height: base.faceHeight
            radius: Theme.gap
            raised: false
            color: base.view.leads ? Theme.cardLit : Theme.card
            edge: base.view.leads ? Theme.brass : Theme.line
            edgeWidth: base.view.leads ? Theme.strokeBold : Theme.stroke

            Behavior on y {
                NumberAnimation {
                    duration: Theme.quick
                }
            }

            Column {
                anchors.centerIn: parent

                Suit {
                    anchors.horizontalCenter: parent.horizontalCenter
                    family: base.view.family
                    size: Math.round(face.height * 0.4)
                }
                Figure {
                    objectName: "cards-" + base.view.family
                    anchors.horizontalCenter: parent.horizontalCenter
                    value: base.view.cards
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
        color: base.view.leads ? Theme.brass : Theme.well

        Row {
            anchors.centerIn: parent
            spacing: Theme.gapTiny

            Drawing {
                anchors.verticalCenter: parent.verticalCenter
                visible: base.view.leads
                name: "crown"
                size: worth.size
                color: Theme.brassInk
            }
            Label {
                id: worth
                objectName: "worth-" + base.view.family
                text: qsTr("%n pt(s)", "", base.view.points)
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: base.view.leads ? Theme.brassInk : Theme.feltInk
            }
        }
    }
}
