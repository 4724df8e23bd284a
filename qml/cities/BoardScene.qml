pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A guided game: both boards, or on a phone the one where the latest move was made.
GridBox {
    id: scene

    required property Desk desk
    readonly property guidedView board: desk.view.board
    // The square that was tapped to be read, or -1; and the index of its board.
    readonly property int readSquare: reading.held ? Number(reading.texts[1]) : -1
    readonly property int readCity: reading.number

    signal accountsWanted

    function read(city: int, square: int) {
        reading.texts = city === readCity && square === readSquare ? [] : [String(city), String(square)];
    }

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
    columnSpacing: Theme.gapTiny

    component UntilTheNextEntry: Draft {
        among: scene.desk.table.drafts
        about: scene.desk.table.entries
    }

    UntilTheNextEntry {
        id: reading
        name: "reading"
    }
    // On a phone, a tap in the middle of the board shows the other city.
    UntilTheNextEntry {
        id: turned
        name: "turned"
    }
    GridBox {
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: 0
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gapMedium
        columnSpacing: Theme.gapLarge

        Repeater {
            model: Rows {
                source: scene.board.boards
            }

            Tappable {
                id: track

                required property int index
                required property boardPicture view
                readonly property int account: index === 0 ? scene.desk.view.cityA.account : scene.desk.view.cityB.account

                objectName: "board-" + index
                Box.fillWidth: true
                Box.fillHeight: true
                visible: !Viewport.phone || (index === scene.board.watchedCity) !== turned.on
                browses: true
                text: Texts.joined([view.title, view.funds, view.subtitle])
                onTapped: Viewport.phone ? turned.on = !turned.on : scene.desk.showAccount(account)
                Keys.onRightPressed: scene.read(index, (live.lit + 1) % live.cells.length)
                Keys.onLeftPressed: scene.read(index, (live.lit > 0 ? live.lit : live.cells.length) - 1)

                LiveBoard {
                    id: live
                    anchors.fill: parent
                    table: scene.desk.table
                    even: Viewport.narrow
                    picture: track.view
                    lit: scene.readCity === track.index ? scene.readSquare : -1
                    onSquareTapped: square => scene.read(track.index, square)
                }
            }
        }
    }
    TurnPanel {
        Box.fillWidth: !Viewport.low
        Box.fillHeight: Viewport.low
        Box.preferredWidth: Theme.touch * 6.25
        desk: scene.desk
        board: scene.readSquare < 0 ? scene.board : scene.board.about(scene.readCity, scene.readSquare)
        onAccountsWanted: scene.accountsWanted()
    }
}
