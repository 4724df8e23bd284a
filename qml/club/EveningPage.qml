pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Every table of a club's evening at a glance.
Page {
    id: page

    required property string eveningId
    readonly property int across: Math.max(1, Math.floor(width / (Theme.touch * 7 * Theme.textScale)))

    function showCode(table: Table, title: string) {
        const sharing = navigator.shell.tables.sharingOf(table);
        navigator.onceAbleToShare(() => sharing.start() && (code.get() as ScorerSheet).ask(sharing, title));
    }
    function showSummary() {
        navigator.show("../club/EveningSummaryPage.qml", { evening: tonight });
    }

    objectName: "evening-page"
    overline: tonight.title
    title: qsTr("Round %1").arg(tonight.round)
    Component.onCompleted: navigator.evening = tonight

    tools: IconButton {
        objectName: "menu"
        drawing: "menu"
        text: qsTr("More")
        onTapped: menu.open()
    }

    Evening {
        id: tonight

        shell: page.navigator.shell
        eveningId: page.eveningId
    }
    ColumnBox {
        anchors.fill: parent
        spacing: 0

        Scroller {
            id: scroller

            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            padding: Viewport.margin

            ReachNote {
                sharing: tonight.firstShared
                platform: page.navigator.shell.platform
            }
            GridBox {
                // As few as keep that many rows, so that four tables make a square.
                readonly property int rowCount: Math.max(1, Math.ceil(cards.count / page.across))

                columns: Math.max(Math.min(2, page.across), Math.ceil(cards.count / rowCount))
                rowSpacing: Theme.gapMedium
                columnSpacing: Theme.gapMedium

                Repeater {
                    id: cards

                    model: Rows {
                        source: tonight.cards
                    }

                    EveningTableDelegate {
                        mayShare: tonight.mayShare
                        onOpened: page.navigator.shell.open(view.gameId)
                        onCodeWanted: page.showCode(tonight.tableAt(index), view.title)
                        onResultWanted: page.navigator.show(String(tonight.resultScreen), { tableId: view.gameId })
                    }
                }
            }
        }
        RowBox {
            Box.fillHeight: false
            Box.margins: Viewport.phone ? Theme.gapTiny : Viewport.margin
            Box.topMargin: Theme.gapTiny
            spacing: Theme.gap

            WideButton {
                objectName: "summary"
                kind: tonight.unfinished === 0 ? Button.Ivory : Button.Outline
                drawing: Viewport.narrow ? "" : "crown"
                text: qsTr("Standings")
                onTapped: page.showSummary()
            }
            WideButton {
                objectName: "next-round"
                kind: tonight.unfinished === 0 ? Button.Brass : Button.Outline
                drawing: Viewport.narrow ? "" : "swap"
                text: qsTr("Next round")
                onTapped: page.navigator.show("../club/DrawPage.qml", { eveningId: page.eveningId })
            }
        }
    }
    MenuSheet {
        id: menu

        title: tonight.title
        entries: [
            MenuEntry {
                name: "earlier"
                drawing: "history"
                enabled: tonight.round > 1
                text: qsTr("An earlier round’s table")
                onTriggered: {
                    earlier.candidates = tonight.earlierTables();
                    earlier.open();
                }
            },
            MenuEntry {
                name: "end"
                drawing: "flag"
                enabled: tonight.unfinished > 0
                text: qsTr("End every game")
                onTriggered: ending.open()
            },
            MenuEntry {
                name: "delete"
                drawing: "bin"
                text: qsTr("Delete the evening")
                onTriggered: deleting.open()
            }
        ]
    }
    PickSheet {
        id: earlier

        title: qsTr("An earlier round’s table")
        onPicked: pick => page.navigator.shell.open(pick.value)
    }
    ConfirmSheet {
        id: ending

        title: qsTr("End every game now?")
        explanation: Texts.joined([
            tonight.unfinished > tonight.unplayed.length ? qsTr("The scores as they stand are the results.") : "",
            tonight.unplayed.length > 0 ? qsTr("Nothing was entered at %n table(s): to the bin.", "", tonight.unplayed.length) : ""
        ], " ")
        refusal: qsTr("Keep playing")
        action: qsTr("End them")
        onConfirmed: {
            tonight.endOrDiscard();
            if (tonight.round === 0)
                page.navigator.home();
        }
    }
    ConfirmSheet {
        id: deleting

        title: qsTr("Delete this evening?")
        explanation: qsTr("All its games go to the bin, and count nowhere.")
        action: qsTr("Delete")
        onConfirmed: {
            tonight.discard();
            page.navigator.home();
        }
    }
    Lazy {
        id: code

        ScorerSheet {}
    }
}
