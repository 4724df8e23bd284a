pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Rectangle {
    id: line

    required property scoreLine view
    property bool strong: false
    readonly property int size: Viewport.phone ? Theme.textSmall : Theme.textBody
    readonly property real cellWidth: (width - heading.width - heading.x) / Math.max(1, view.cells.length)

    Box.fillWidth: true
    implicitHeight: Math.ceil(size * Theme.proseLeading) + Theme.gapTiny
    radius: Theme.gapTiny
    color: Theme.none

    Label {
        id: heading
        x: Theme.gapTiny
        width: line.width * 0.27
        height: line.height
        text: line.view.title
        size: line.size
        strong: line.strong
        shrinks: true
        color: line.strong ? Theme.cardInk : Theme.cardSoftInk
    }
    Repeater {
        model: Rows {
            source: line.view.cells
        }

        Label {
            id: cell

            required property int index
            required property scoreCell view

            x: heading.x + heading.width + index * line.cellWidth
            width: line.cellWidth - Theme.gapTiny
            height: line.height
            text: view.text
            size: line.size
            strong: line.strong
            mayElide: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardInk

            Suit {
                x: cell.width / 2 - width * 1.5
                anchors.verticalCenter: parent.verticalCenter
                family: cell.view.family
                size: line.size
            }
        }
    }
}
