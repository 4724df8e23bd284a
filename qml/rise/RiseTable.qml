pragma ComponentBehavior: Bound
import QtQuick
import Croupier

GameView {
    id: game

    property bool scoring: false
    // The piles as they were last counted, so that undoing a round's end does not lose them.
    property var lastCount: ({ round: 0, piles: null })
    readonly property int scoredRounds: view.scoredRounds

    prompt: scoring ? qsTr("End of round %1").arg(view.round) : ""
    onScoredRoundsChanged: scoring = false

    menu: [
        MenuEntry {
            name: "adjust"
            drawing: "swap"
            text: qsTr("Adjust points")
            onTriggered: game.table.editor.compose({ do: "adjust" })
        },
        MenuEntry {
            name: "dealing"
            drawing: "book"
            text: qsTr("How to deal")
            onTriggered: dealing.open()
        }
    ]

    Connections {
        target: game.table

        function onPlayed() {
            if (game.view.receiver !== "")
                slides.run(game.view.giver > 0 ? "seat-" + game.view.giver : "cards-left", "cards-" + game.view.receiver);
        }
    }

    Slot {
        id: slot
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.margin
        focus: true
        component: game.table.finished ? result : game.scoring ? ceremony : play
    }
    Slides {
        id: slides
        stage: slot
        drawing: "rise/card"
    }

    Component {
        id: play

        PlayScene {
            table: game.table
            view: game.view
            onScoringWanted: game.scoring = true
            onSheetWanted: (scores.get() as Sheet).open()
        }
    }
    Component {
        id: ceremony

        ScoringScene {
            table: game.table
            view: game.view
            counted: game.lastCount.round === game.view.round ? game.lastCount.piles : null
            onRecounted: piles => game.lastCount = { round: game.view.round, piles: piles }
            onDismissed: {
                game.lastCount = { round: 0, piles: null };
                game.scoring = false;
            }
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator

            ScoreSheet {
                table: game.table
                view: game.view
            }
        }
    }

    Lazy {
        id: scores

        Sheet {
            title: qsTr("Score sheet")
            preferredWidth: Theme.readingWidth

            ScoreSheet {
                table: game.table
                view: game.view
            }
        }
    }
    Sheet {
        id: dealing
        title: qsTr("How to deal")

        Paragraph {
            text: game.view.dealing
            lineHeight: Theme.proseLeading
        }
    }
}
