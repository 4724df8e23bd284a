pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A report's table. Its first line is the header.
Card {
    id: card

    property grid grid
    property int size: Theme.textBody

    Box.fillWidth: true
    implicitHeight: column.height + 2 * Theme.gap
    raised: false
    Accessible.role: Accessible.Table

    ColumnBox {
        id: column
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gap
        spacing: 0

        Repeater {
            model: card.grid.rowCount + 1

            Rectangle {
                id: line

                required property int index

                Box.fillWidth: true
                implicitHeight: row.height + Theme.gap
                radius: Theme.gapTiny
                color: index % 2 === 1 ? Theme.cardShade : Theme.none
                Accessible.role: Accessible.Row

                RowBox {
                    id: row
                    anchors.centerIn: parent
                    width: parent.width - Theme.gap
                    spacing: Viewport.narrow ? Theme.gapTiny : Theme.gapLarge

                    Repeater {
                        model: card.grid.header.length

                        Paragraph {
                            required property int index

                            Box.preferredWidth: Math.abs(card.grid.width(index))
                            visible: true
                            text: card.grid.cell(line.index, index)
                            size: line.index === 0 ? Math.max(Theme.textFloor, card.size * 0.8) : card.size
                            strong: line.index === 0
                            horizontalAlignment: card.grid.width(index) < 0 ? Text.AlignRight : Text.AlignLeft
                            color: Theme.cardInk
                            Accessible.role: line.index === 0 ? Accessible.ColumnHeader : Accessible.Cell
                            // Qt Quick tells a desktop's reader nothing of columns.
                            Accessible.description: line.index === 0 ? "" : card.grid.cell(0, index)
                        }
                    }
                }
            }
        }
    }
}
