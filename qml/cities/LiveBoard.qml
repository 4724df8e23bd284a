pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A board on which the pawn walks after a roll, and whose squares can be tapped.
BoardView {
    id: board

    required property Table table
    // How many steps the walker has taken.
    property real steps: 0

    signal squareTapped(int square)

    function placeAt(step: int): rect {
        return route[Math.min(step, route.length - 1)] ?? Qt.rect(0, 0, 0, 0);
    }

    walking: walk.running

    Connections {
        target: board.table

        function onChanged() {
            walk.stop();
        }
        function onPlayed() {
            walk.to = board.route.length - 1;
            if (Theme.animations && walk.to > 0)
                walk.restart();
        }
    }
    NumberAnimation {
        id: walk
        target: board
        property: "steps"
        from: 0
        duration: Math.max(0, Math.min(to, 10)) * Theme.slide / 2
    }
    // On a phone they are smaller than a button may be. A miss only reads the next square.
    Repeater {
        model: board.cells.length

        MouseArea {
            required property int index
            readonly property rect cell: board.cells[index] ?? Qt.rect(0, 0, 0, 0)

            objectName: "read-" + board.picture.title + "-" + (index + 1)
            x: cell.x
            y: cell.y
            width: cell.width
            height: cell.height
            Accessible.role: Accessible.Button
            Accessible.name: board.picture.nameOf(index)
            Accessible.onPressAction: board.squareTapped(index)
            onClicked: board.squareTapped(index)
        }
    }
    Pawn {
        readonly property rect behind: board.placeAt(Math.floor(board.steps))
        readonly property rect ahead: board.placeAt(Math.floor(board.steps) + 1)
        readonly property real stride: board.steps % 1

        objectName: "walker"
        x: behind.x + (ahead.x - behind.x) * stride
        y: behind.y + (ahead.y - behind.y) * stride
        visible: board.walking
        scale: 1 + Math.sin(stride * Math.PI) / 2
        seat: board.picture.walker.seat
        blue: board.picture.walker.blue
        size: board.placeAt(0).width
    }
}
