pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

GameView {
    id: game

    property bool countsSkipped: false
    // In a guided game, the accounts take the board's place when they are asked for.
    property bool accountsInstead: false
    readonly property bool timeIsUp: (desk.gameClock?.over ?? false) && !table.clocks.stopped
    readonly property Desk desk: Desk {
        table: game.table
        onDebriefWanted: game.navigator.showReport(qsTr("Debrief"), game.table.report())
    }

    preferencesInMenu: false

    menu: [
        MenuEntry {
            name: "debrief"
            drawing: "chart"
            text: qsTr("Debrief")
            onTriggered: game.desk.debriefWanted()
        },
        MenuEntry {
            name: "statements"
            drawing: "log"
            text: qsTr("Statements")
            onTriggered: statements.open()
        },
        MenuEntry {
            name: "join"
            drawing: "person"
            enabled: game.view.canJoin
            text: qsTr("A latecomer joins")
            onTriggered: game.table.editor.compose(game.view.latecomer)
        },
        MenuEntry {
            name: "adjust"
            drawing: "swap"
            text: qsTr("Adjust two accounts")
            onTriggered: game.table.editor.compose({ do: "adjust" })
        },
        MenuEntry {
            name: "bankers"
            drawing: "cities/bank"
            text: qsTr("The bankers")
            onTriggered: bankers.open()
        }
    ]

    Connections {
        target: game.table

        function onPlayed() {
            for (const slide of game.view.slides)
                slides.run("account-" + slide.from, "account-" + slide.to);
        }
    }

    ColumnLayout {
        id: layout
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.phone ? Theme.gap : Theme.gapMedium

        Button {
            objectName: "time-is-up"
            Layout.fillWidth: true
            visible: game.timeIsUp && !Viewport.low
            kind: Button.Alarm
            text: qsTr("Time is up")
            caption: qsTr("End the game, or stop for today")
            onTapped: game.menuWanted()
        }
        Button {
            objectName: "back-to-board"
            Layout.fillWidth: true
            visible: game.accountsInstead && game.view.inPlay
            browses: true
            kind: Button.Brass
            drawing: "back"
            text: qsTr("Back to the board")
            onTapped: game.accountsInstead = false
        }
        Slot {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            focus: true
            component: {
                if (game.table.finished)
                    return game.view.uncounted > 0 && !game.countsSkipped && !game.frozen ? counts : result;
                return game.view.council.open ? council : game.view.guided && !game.accountsInstead ? board : ledger;
            }
        }
    }
    Slides {
        id: slides
        stage: layout
        drawing: "cities/coin"
    }
    DeskSheets {
        desk: game.desk
    }

    Component {
        id: ledger

        LedgerScene {
            desk: game.desk
        }
    }
    Component {
        id: board

        BoardScene {
            desk: game.desk
            onAccountsWanted: game.accountsInstead = true
        }
    }
    Component {
        id: council

        CouncilScene {
            desk: game.desk
        }
    }
    Component {
        id: counts

        CountScene {
            desk: game.desk
            onSkipped: game.countsSkipped = true
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator
            reportName: qsTr("Debrief")

            WideButton {
                objectName: "resume-counts"
                visible: game.view.uncounted > 0
                text: qsTr("Count the other citizens")
                onTapped: game.countsSkipped = false
            }
        }
    }

    PickSheet {
        id: statements
        title: qsTr("Statements")
        candidates: game.view.accounts
        onPicked: seat => game.desk.showAccount(candidates.find(each => each.seat === seat).account)
    }
    Sheet {
        id: bankers
        title: qsTr("The bankers")

        FormView {
            form: game.table.preferences
        }
    }
}
