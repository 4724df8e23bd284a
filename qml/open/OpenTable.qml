pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

GameView {
    id: game

    readonly property openView view: table.view
    readonly property openOffers offers: table.offers
    // The sheet and the bank are both there; the options say which comes first.
    readonly property bool banking: side.held ? side.text === "bank" : view.banked
    readonly property bool watching: clocksLarge.on && view.clocks.length > 0
    readonly property bool showsResult: table.finished && sheet.correcting === 0
    readonly property bool showsBank: banking && !table.finished && !watching

    prompt: watching ? qsTr("The clocks") : showsBank ? bank.prompt : showsResult ? "" : sheet.prompt
    reseat: offers.reseat

    tool: Button {
        objectName: "other-side"
        visible: !game.table.finished
        kind: Button.Bare
        browses: true
        iconOnly: Viewport.phone
        drawing: game.watching ? "close" : game.banking ? "log" : "bank"
        text: game.watching ? qsTr("Close") : game.banking ? qsTr("Score sheet") : qsTr("Bank")
        onTapped: {
            if (!game.watching)
                side.text = game.banking ? "sheet" : "bank";
            clocksLarge.clear();
        }
    }
    menu: [
        MenuEntry {
            offer: game.offers.score
            drawing: "plus"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            name: "clocks"
            visible: game.view.clocks.length > 0
            drawing: "open/enlarge"
            text: qsTr("Show the clocks large")
            onTriggered: clocksLarge.on = true
        },
        MenuEntry {
            name: "charts"
            drawing: "chart"
            text: qsTr("Charts")
            onTriggered: game.navigator.followReport(text, game.table, () => game.table.report())
        },
        MenuEntry {
            offer: game.offers.join
            drawing: "person"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            offer: game.offers.leave
            drawing: "leave"
            onTriggered: game.table.take(offer)
        },
        MenuEntry {
            offer: game.offers.dealer
            drawing: "swap"
            onTriggered: game.table.take(offer)
        }
    ]

    Draft {
        id: side
        among: game.table.drafts
        name: "side"
    }
    Draft {
        id: clocksLarge
        among: game.table.drafts
        name: "clocks-large"
    }
    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.margin
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge

        GridBox {
            Box.fillHeight: game.watching
            Box.preferredHeight: game.watching ? Theme.touch : implicitHeight
            visible: game.view.clocks.length > 0 && !game.table.readOnly
            columns: Viewport.narrow || (game.watching && !Viewport.landscape) ? 1 : 2
            rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
            columnSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge

            Repeater {
                model: Rows {
                    source: game.view.clocks
                }

                SteppedClock {
                    clocks: game.table.clocks
                    large: game.watching
                    onLargeWanted: clocksLarge.on = true
                }
            }
        }
        // Both stay, so that a glance at the other loses nothing that is half typed.
        SheetScene {
            id: sheet
            Box.preferredHeight: Theme.touch
            visible: !game.showsBank && !game.showsResult && !game.watching
            focus: visible
            table: game.table
        }
        BankScene {
            id: bank
            Box.preferredHeight: Theme.touch
            visible: game.showsBank
            focus: visible
            table: game.table
            navigator: game.navigator
        }
        Slot {
            Box.fillWidth: true
            Box.fillHeight: true
            visible: game.showsResult
            component: game.showsResult ? result : null
        }
    }

    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator

            Button {
                objectName: "correct-result"
                visible: game.view.resultEntry > 0 && !game.table.readOnly
                drawing: "pencil"
                text: qsTr("Correct the result")
                onTapped: game.navigator.showOverHome("../open/OpenPast.qml", { correcting: game.table.gameId })
            }
            RoundsSheet {
                Box.fillWidth: true
                visible: game.view.rounds > 0
                view: game.view
                onPastTapped: (round, index) => sheet.correct(round, index)
            }
        }
    }
}
