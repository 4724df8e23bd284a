pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// After a game with paper money: only those whose notes are counted can win.
ColumnBox {
    id: scene

    required property Desk desk

    signal skipped

    spacing: Theme.gap

    Scroller {
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        maximumWidth: Theme.readingWidth
        centred: true

        Paragraph {
            text: qsTr("Tap each citizen, and enter the notes in their hand. Only those who are counted can win.")
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
        }
        GridBox {
            columns: Viewport.low ? 3 : 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: scene.desk.view.toCount
                }

                WideButton {
                    required property citizenView view

                    objectName: "count-" + view.seat
                    Box.preferredWidth: Theme.touch
                    kind: view.cash === "" ? Button.Ivory : Button.Outline
                    mayElide: true
                    text: view.name
                    caption: view.cash || qsTr("to be counted")
                    onTapped: scene.desk.table.take(scene.desk.offers.of(view.account).count)
                }
            }
        }
    }
    GridBox {
        Box.fillHeight: false
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        WideButton {
            objectName: "closing-sheet"
            text: qsTr("Enter a whole closing sheet")
            onTapped: scene.desk.closingSheetWanted()
        }
        WideButton {
            objectName: "skip-counts"
            text: qsTr("See the result without them")
            onTapped: scene.skipped()
        }
    }
}
