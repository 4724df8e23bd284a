pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

GameView {
    id: game

    readonly property citiesView view: desk.view
    readonly property Desk desk: Desk {
        table: game.table
        onDebriefWanted: game.navigator.show("../cities/classes/DebriefPage.qml", { debriefing: lesson.debrief(), lesson: lesson })
        onClosingSheetWanted: game.navigator.show("../cities/ClosingPage.qml", { table: game.table })
        onBellWanted: banner.askForTheBell()
    }

    reseat: desk.offers.reseat
    preferencesInMenu: false
    asksToResume: banner.waiting
    tool: view.timed && !table.finished ? clock : null

    menu: [
        MenuEntry {
            name: "debrief"
            drawing: "chart"
            text: qsTr("Debrief")
            onTriggered: game.desk.debriefWanted()
        },
        MenuEntry {
            name: "closing-sheet"
            drawing: "pencil"
            visible: !game.view.guided
            text: qsTr("Closing sheet")
            onTriggered: game.desk.closingSheetWanted()
        },
        MenuEntry {
            name: "statements"
            drawing: "log"
            text: qsTr("Statements")
            onTriggered: statements.open()
        },
        MenuEntry {
            offer: game.desk.offers.join
            drawing: "person"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            offer: game.desk.offers.comeBack
            visible: offer.shown
            drawing: "undo"
            onTriggered: game.table.take(offer)
        },
        MenuEntry {
            offer: game.desk.offers.adjust
            drawing: "swap"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            name: "bankers"
            drawing: "bank"
            visible: !lesson.oneScreen
            text: qsTr("The bankers")
            onTriggered: bankers.open()
        }
    ]

    Draft {
        id: countsSkipped
        among: game.table.drafts
        name: "counts-skipped"
    }
    // In a guided game, the accounts take the board's place when they are asked for.
    Draft {
        id: accountsInstead
        among: game.table.drafts
        name: "accounts"
    }
    Lesson {
        id: lesson
        gathering: today
    }
    Gathering {
        id: today
        shell: game.navigator.shell
        table: game.table
    }
    BellBanner {
        id: banner
        width: parent.width
        height: visible ? implicitHeight : 0
        gathering: today
        navigator: game.navigator
    }
    // A phone on its side has no height to give a banner, so the table keeps all that the two bars leave, and scrolls.
    ScrollArea {
        anchors.fill: parent
        anchors.topMargin: banner.height
        contentWidth: width
        contentHeight: Viewport.low && !game.frozen ? Math.max(parent.height, Viewport.height - 2 * Theme.touch) : height
        interactive: contentHeight > height
        clip: interactive

        ColumnBox {
            id: layout
            anchors.fill: parent
            anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.phone ? Theme.gap : Theme.gapMedium

            Button {
                objectName: "back-to-board"
                Box.fillWidth: true
                visible: accountsInstead.on && !game.table.finished && !game.view.council.open
                browses: true
                kind: Button.Brass
                drawing: "back"
                text: qsTr("Back to the board")
                onTapped: accountsInstead.on = false
            }
            Slot {
                Box.fillWidth: true
                Box.fillHeight: true
                Box.preferredHeight: 0
                focus: true
                component: {
                    if (game.table.finished)
                        return game.view.uncounted > 0 && !countsSkipped.on && !game.frozen ? counts : result;
                    if (game.view.jointCouncils.length > 0)
                        return councils;
                    return game.view.council.open ? council : game.view.guided && !accountsInstead.on ? board : ledger;
                }
            }
        }
    }
    Slides {
        table: game.table
        moves: game.view.slides
        stage: layout
        drawing: "cities/coin"
    }
    DeskSheets {
        desk: game.desk
    }

    Component {
        id: clock

        BellButton {
            bell: today.bell
            onTapped: banner.askForTheBell()
        }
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
            onAccountsWanted: accountsInstead.on = true
        }
    }
    Component {
        id: council

        CouncilScene {
            desk: game.desk
        }
    }
    Component {
        id: councils

        JointCouncilScene {
            desk: game.desk
        }
    }
    Component {
        id: counts

        CountScene {
            desk: game.desk
            onSkipped: countsSkipped.on = true
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator
            reportName: qsTr("Debrief")
            playsAgainItself: true
            onReportWanted: game.desk.debriefWanted()
            onAgainWanted: today.playAgain()

            WideButton {
                objectName: "resume-counts"
                visible: game.view.uncounted > 0
                text: qsTr("Count the other citizens")
                onTapped: countsSkipped.on = false
            }
        }
    }

    PickSheet {
        id: statements
        title: qsTr("Statements")
        candidates: game.view.accounts
        onPicked: pick => game.desk.showAccount(pick.key)
    }
    Sheet {
        id: bankers
        title: qsTr("The bankers")

        FormView {
            form: game.table.preferences
        }
    }
}
