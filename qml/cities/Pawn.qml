import QtQuick
import Croupier

// A citizen's badge, on a blue disc or on a red square, as the board's painter draws it.
Rectangle {
    id: pawn

    required property bool blue
    // 0 before the seats are known.
    property int seat: 0
    property real size: Theme.icon

    implicitWidth: size
    implicitHeight: size
    radius: size / (blue ? 2 : 10)
    color: blue ? Theme.bluePawn : Theme.redPawn

    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round(pawn.size * 0.38) + Math.round(pawn.size) % 2
        height: width
        radius: width / 2
        color: Theme.card

        Badge {
            anchors.centerIn: parent
            visible: pawn.seat > 0
            seat: Math.max(1, pawn.seat)
            size: parent.width - 2 * Theme.stroke
        }
    }
}
