pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The games of a History. More are fetched as the end comes into sight.
ScrollList {
    id: list

    required property History history
    property string emptyText: ""

    signal chosen(string gameId)

    objectName: "games"
    Box.fillWidth: true
    Box.fillHeight: true
    clip: true
    cacheBuffer: 0
    spacing: Theme.gap
    onContentYChanged: {
        if (contentY + 2 * height > contentHeight && !more.running)
            more.start();
    }

    T.ScrollBar.vertical: ScrollHint {}

    model: Rows {
        source: list.history.games
    }
    delegate: StoredGameDelegate {
        objectName: "game-" + index
        width: list.width - Theme.gap
        resumes: false
        onTapped: list.chosen(view.gameId)
    }

    Timer {
        id: more
        interval: 0
        onTriggered: list.history.showMore()
    }
    Paragraph {
        objectName: "no-games"
        width: list.width
        text: list.count === 0 ? list.emptyText : ""
        color: Theme.feltSoftInk
    }
}
