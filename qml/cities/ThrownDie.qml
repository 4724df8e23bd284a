import QtQuick
import Croupier

// The latest roll, large, and the picture of what it brought.
Row {
    id: thrown

    // 0 if there is none to show.
    required property int die
    required property string drawing
    required property real size

    spacing: Viewport.phone ? Theme.stroke : Theme.gap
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
