import QtQuick
import Croupier

// An ivory card lying on the felt.
Item {
    id: card

    property color color: Theme.card
    property color edge: Theme.cardEdge
    property int edgeWidth: Theme.stroke
    property real radius: Theme.radius
    property bool raised: true

    Rectangle {
        visible: card.raised
        y: Theme.strokeBold
        width: card.width
        height: card.height
        radius: card.radius
        color: Theme.shadow
    }
    Rectangle {
        anchors.fill: parent
        radius: card.radius
        color: card.color
        border.color: card.edge
        border.width: card.edgeWidth
    }
}
