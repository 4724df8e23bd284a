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

    Badge {
        anchors.centerIn: parent
        visible: pawn.seat > 0
        seat: pawn.seat
        size: pawn.size - 2 * Math.round(pawn.size / 9)
    }
}
