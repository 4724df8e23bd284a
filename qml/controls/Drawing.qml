import QtQuick
import Croupier

// One of our SVG files, square. A name without a folder is in drawings/.
Item {
    id: drawing

    property string name: ""
    property color color: Theme.feltInk
    property real size: Theme.icon

    implicitWidth: size
    implicitHeight: size

    Image {
        readonly property string path: drawing.name.includes("/") ? drawing.name : "drawings/" + drawing.name

        anchors.centerIn: parent
        width: Math.round(drawing.size)
        height: width
        sourceSize.width: width
        sourceSize.height: width
        source: drawing.name === "" ? "" : "image://drawing/" + String(drawing.color).slice(-6) + "/" + path
    }
}
