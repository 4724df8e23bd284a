import QtQuick
import Croupier

// The latest roll, large, and the picture of what it brought.
Grid {
    id: thrown

    // 0 if there is none to show.
    required property int die
    required property string drawing
    readonly property real size: Viewport.phone ? Theme.touch : Theme.touch * 2.2

    columns: Viewport.phone ? 1 : 2
    spacing: Viewport.phone ? 0 : Theme.gap
    onDieChanged: {
        if (Theme.animations)
            tumble.restart();
    }

    Rectangle {
        id: face
        objectName: "thrown-" + thrown.die
        width: thrown.size
        height: width
        visible: thrown.die > 0
        radius: width / 4.5
        color: Theme.alarm

        Drawing {
            anchors.centerIn: parent
            name: face.visible ? "cities/die" + thrown.die : ""
            size: face.width * 0.94
            color: Theme.alarmInk
        }
        NumberAnimation on rotation {
            id: tumble
            running: false
            from: -90
            to: 0
            duration: Theme.slide
            easing.type: Easing.OutBack
        }
    }
    Drawing {
        objectName: "read-picture"
        visible: name !== ""
        name: thrown.drawing
        size: thrown.size
    }
}
