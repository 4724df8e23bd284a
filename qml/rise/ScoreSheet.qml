pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Tricks, powers and contract for each round, in a column for each player.
Card {
    id: sheet

    required property Table table
    required property var view
    readonly property var rounds: view && visible ? table.ask({ sheet: true }) : []

    function cellsOf(cells: var, key: string): var {
        return cells.map(cell => ({ words: Numbers.whole(cell[key], Numbers.language), family: key === "contract" ? cell.family : "" }));
    }

    objectName: "sheet"
    Layout.fillWidth: true
    implicitHeight: lines.height + 2 * Theme.gapMedium
    raised: false

    ColumnLayout {
        id: lines
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gap
        spacing: 0

        SheetLine {
            strong: true
            cells: sheet.view.tiles.map(tile => ({ words: tile.name, family: "" }))
        }
        Repeater {
            model: Rows {
                source: sheet.rounds
            }

            ColumnLayout {
                id: round

                required property int index
                required property string title
                required property var cells
                required property bool adjusted
                required property bool scored

                objectName: "sheet-round-" + (index + 1)
                Layout.topMargin: Theme.gapTiny
                spacing: 0

                SheetLine {
                    title: round.title
                    strong: true
                    color: Theme.cardShade
                    cells: sheet.cellsOf(round.cells, "total")
                }
                SheetLine {
                    title: qsTr("Tricks")
                    cells: sheet.cellsOf(round.cells, "tricks")
                }
                SheetLine {
                    visible: sheet.view.powers.length > 0
                    title: qsTr("Powers")
                    cells: sheet.cellsOf(round.cells, "powers")
                }
                SheetLine {
                    visible: round.adjusted
                    title: qsTr("Adjusted")
                    cells: sheet.cellsOf(round.cells, "adjustments")
                }
                SheetLine {
                    visible: round.scored
                    title: qsTr("Contract")
                    cells: sheet.cellsOf(round.cells, "contract")
                }
            }
        }
        SheetLine {
            objectName: "sheet-total"
            Layout.topMargin: Theme.gap
            title: qsTr("Total")
            strong: true
            color: Theme.cardLit
            cells: sheet.cellsOf(sheet.view.tiles, "score")
        }
    }
}
