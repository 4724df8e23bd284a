import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    objectName: "bin-page"
    title: qsTr("The bin")

    tools: Button {
        objectName: "empty-bin"
        enabled: history.games.length > 0
        kind: Button.Bare
        drawing: "bin"
        text: qsTr("Empty it")
        onTapped: emptying.open()
    }

    History {
        id: history
        binned: true
        shell: page.navigator.shell
    }
    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        Paragraph {
            text: history.games.length > 0 ? qsTr("Tap a game to bring it back.") : ""
            color: Theme.feltSoftInk
        }
        GameList {
            history: history
            emptyText: qsTr("The bin is empty.")
            onChosen: gameId => {
                page.navigator.announced(qsTr("The game is back among the others."));
                page.navigator.shell.setBinned(gameId, false);
            }
        }
    }
    ConfirmSheet {
        id: emptying
        title: qsTr("Empty the bin for good?")
        explanation: qsTr("Its games go from this device and its automatic backups, with the names of those who played nothing else. Files that you saved yourself are not touched, and other devices only move them to their bin.")
        action: qsTr("Erase")
        onConfirmed: page.navigator.shell.emptyBin()
    }
}
