pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A guided game: both boards, or on a phone the one where the latest move was made.
GridLayout {
    id: scene

    required property Desk desk
    readonly property var board: desk.view.board
    // On a phone, a tap on the board shows the other city until the next entry.
    property bool turned: false

    signal accountsWanted

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
    columnSpacing: Theme.gapTiny
    onBoardChanged: turned = false

    GridLayout {
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: 0
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gapMedium
        columnSpacing: Theme.gapLarge

        Repeater {
            model: 2

            Tappable {
                id: track

                required property int index

                objectName: "board-" + index
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: !Viewport.phone || (index === scene.board.watchedCity) !== scene.turned
                browses: true
                text: scene.board.boards[index].title + ", " + scene.board.boards[index].subtitle
                onTapped: Viewport.phone ? scene.turned = !scene.turned : scene.desk.showAccount(scene.desk.view.cities[index].city)

                BoardView {
                    anchors.fill: parent
                    even: Viewport.narrow
                    picture: scene.board.boards[track.index]
                }
            }
        }
    }
    TurnPanel {
        Layout.fillWidth: !Viewport.low
        Layout.fillHeight: Viewport.low
        Layout.preferredWidth: Theme.touch * 6.25
        desk: scene.desk
        onAccountsWanted: scene.accountsWanted()
    }
}
