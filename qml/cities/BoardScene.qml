pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A guided game: both boards, or on a phone the one where the latest move was made.
GridBox {
    id: scene

    required property Desk desk
    readonly property guidedView board: desk.view.board
    // On a phone, a tap on the board shows the other city until the next entry.
    property bool turned: false

    signal accountsWanted

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
    columnSpacing: Theme.gapTiny
    onBoardChanged: turned = false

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
                visible: !Viewport.phone || (index === scene.board.watchedCity) !== scene.turned
                browses: true
                text: view.title + ", " + view.subtitle
                onTapped: Viewport.phone ? scene.turned = !scene.turned : scene.desk.showAccount(account)

                BoardView {
                    anchors.fill: parent
                    even: Viewport.narrow
                    picture: track.view
                }
            }
        }
    }
    TurnPanel {
        Box.fillWidth: !Viewport.low
        Box.fillHeight: Viewport.low
        Box.preferredWidth: Theme.touch * 6.25
        desk: scene.desk
        onAccountsWanted: scene.accountsWanted()
    }
}
