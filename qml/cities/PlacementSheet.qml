pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The council picks the square that its new card covers.
Sheet {
    id: sheet

    required property Desk desk
    property var entry: null
    readonly property var picture: desk.view.board.boards?.[desk.view.council.cityIndex] ?? { squares: [] }

    signal placed

    function askFor(name: string, purchase: var) {
        title = qsTr("Which square does “%1” cover?").arg(name);
        entry = purchase;
        open();
    }
    function place(square: int, confirmed: bool) {
        if (desk.table.submit(entry, { square: square, confirm: confirmed })) {
            close();
            placed();
        }
    }

    preferredWidth: Theme.readingWidth
    padding: Theme.gapTiny
    horizontalPadding: Viewport.phone ? Theme.gapMedium : Theme.gapLarge

    BoardView {
        id: board
        Layout.fillWidth: true
        implicitHeight: Math.max(Theme.touch * 4.5, Math.min(width * (Viewport.narrow ? 1.1 : 0.72), Viewport.height - Theme.touch * 2.2))
        even: Viewport.narrow
        picture: sheet.picture

        Repeater {
            model: board.cells.length

            Tappable {
                required property int index
                readonly property rect cell: board.cells[index] ?? Qt.rect(0, 0, 0, 0)
                readonly property var square: sheet.picture.squares[index] ?? { name: "", text: "", covered: true }

                objectName: "square-" + (index + 1)
                x: cell.x
                y: cell.y
                width: cell.width
                height: cell.height
                enabled: !square.covered
                text: square.name + ", " + square.text
                onTapped: {
                    confirmation.square = index + 1;
                    square.essential ? confirmation.open() : sheet.place(index + 1, false);
                }
            }
        }
    }
    ConfirmSheet {
        id: confirmation

        property int square: 1

        title: qsTr("Cover “%1”?").arg(sheet.picture.squares[square - 1]?.name ?? "")
        explanation: qsTr("Its payments stop for everybody in this city. Laps and passes are still counted.")
        refusal: qsTr("Pick another")
        action: qsTr("Cover it")
        onConfirmed: sheet.place(square, true)
    }
}
