pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The council picks the square that its new card covers.
Sheet {
    id: sheet

    required property Desk desk
    required property purchase purchase

    title: purchase.offer.next.question
    preferredWidth: Theme.readingWidth
    padding: Theme.gapTiny
    horizontalPadding: Viewport.narrow ? Theme.stroke : Viewport.phone ? Theme.gapMedium : Theme.gapLarge

    BoardView {
        id: board
        Box.fillWidth: true
        implicitHeight: Math.max(Theme.touch * 5.75, Math.min(width * (Viewport.narrow ? 1.2 : 0.72), Viewport.height - Theme.touch * 2.2))
        even: Viewport.narrow
        picture: sheet.purchase.board

        Repeater {
            model: Rows {
                source: sheet.purchase.covers
            }

            Tappable {
                required property int index
                required property offer view
                readonly property rect cell: board.cells[index] ?? Qt.rect(0, 0, 0, 0)

                objectName: view.name
                x: cell.x
                y: cell.y
                width: cell.width
                height: cell.height
                whyNot: view.whyNot
                text: view.text + ", " + sheet.purchase.board.textOf(index)
                onTapped: sheet.desk.table.take(view)
            }
        }
    }
}
