pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Tricks, powers and contract for each round, in a column for each player.
Card {
    id: sheet

    required property Table table
    readonly property riseView view: table.view

    objectName: "sheet"
    Box.fillWidth: true
    implicitHeight: lines.height + 2 * Theme.gapMedium
    raised: false

    ColumnBox {
        id: lines
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gap
        spacing: 0

        SheetLine {
            strong: true
            view: sheet.view.names
        }
        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.view.rounds() : []
            }

            ColumnBox {
                id: round

                required property int index
                required property roundView view

                objectName: "sheet-round-" + (index + 1)
                Box.topMargin: Theme.gapTiny
                spacing: 0

                SheetLine {
                    view: round.view.total
                    strong: true
                    color: Theme.cardShade
                }
                Repeater {
                    model: Rows {
                        source: round.view.parts
                    }

                    SheetLine {}
                }
            }
        }
        SheetLine {
            objectName: "sheet-total"
            Box.topMargin: Theme.gap
            view: sheet.view.totals
            strong: true
            color: Theme.cardLit
        }
    }
}
