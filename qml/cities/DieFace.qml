import QtQuick
import Croupier
import Croupier.App

// A face of the die to tap. For a beggar, it shows what it would bring.
Tappable {
    id: face

    required property int die
    required property list<findView> finds
    property findView none
    readonly property findView find: finds[die - 1] ?? none
    readonly property bool begging: finds.length > 0
    readonly property real side: Math.min(width, height)

    objectName: "die-" + die
    text: die
    Accessible.description: find.story

    background: Card {}
    contentItem: Item {
        Column {
            anchors.centerIn: parent

            Drawing {
                anchors.horizontalCenter: parent.horizontalCenter
                name: "cities/die" + face.die
                size: face.begging ? face.height * (Viewport.phone ? 0.42 : 0.28) : face.side * 0.78
                color: Theme.cardInk
            }
            Drawing {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: face.begging
                name: face.find.drawing
                size: face.height * (Viewport.phone ? 0.52 : 0.4)
            }
            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: face.begging && !Viewport.phone
                text: face.begging ? face.find.amount || "–" : ""
                strong: true
                color: Theme.cardInk
            }
        }
    }
}
