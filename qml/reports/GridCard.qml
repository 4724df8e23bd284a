pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A report's table. Its first line is the header.
Card {
    id: grid

    required property var lines
    // Relative; negative for figures.
    required property var widths
    property int size: Theme.textBody

    Layout.fillWidth: true
    implicitHeight: column.height + 2 * Theme.gap
    visible: lines.length > 0
    raised: false

    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gap
        spacing: 0

        Repeater {
            model: Rows {
                source: grid.lines
            }

            Rectangle {
                id: line

                required property int index
                required property var cells

                Layout.fillWidth: true
                implicitHeight: row.height + Theme.gap
                radius: Theme.gapTiny
                color: index % 2 === 1 ? Theme.cardShade : Theme.none

                RowLayout {
                    id: row
                    anchors.centerIn: parent
                    width: parent.width - Theme.gap
                    spacing: Viewport.narrow ? Theme.gapTiny : Theme.gapLarge

                    Repeater {
                        model: line.cells.length

                        Paragraph {
                            required property int index

                            Layout.preferredWidth: Math.abs(grid.widths[index] ?? 1)
                            visible: true
                            text: line.cells[index] ?? ""
                            size: line.index === 0 ? Math.max(Theme.textFloor, grid.size * 0.8) : grid.size
                            strong: line.index === 0
                            horizontalAlignment: grid.widths[index] < 0 ? Text.AlignRight : Text.AlignLeft
                            color: Theme.cardInk
                        }
                    }
                }
            }
        }
    }
}
