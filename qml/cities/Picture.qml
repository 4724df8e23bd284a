import QtQuick
import Croupier

// The picture of a square or of a card. Its outlines are black, so it brings a light ground.
Rectangle {
    property alias name: drawing.name
    property real size: Theme.touch

    implicitWidth: size
    implicitHeight: size
    radius: Theme.gap
    color: Theme.cardShade

    Drawing {
        id: drawing
        anchors.centerIn: parent
        size: parent.width
    }
}
