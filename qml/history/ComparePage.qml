import QtQuick
import Croupier
import Croupier.App

// Picks the game to compare with the one under review.
Page {
    id: page

    required property Review review

    objectName: "compare-page"
    title: qsTr("Compare with which game?")

    History {
        id: history
        game: page.review.table.game
        exceptId: page.review.table.gameId
        shell: page.navigator.shell
    }
    GameList {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        history: history
        emptyText: qsTr("There is no other game of this kind yet.")
        onChosen: gameId => {
            const navigator = page.navigator;
            const title = qsTr("Side by side");
            const sections = page.review.compareWith(gameId);
            navigator.back();
            navigator.showReport(title, sections);
        }
    }
}
