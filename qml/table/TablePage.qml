pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// What surrounds every game: the prompt, the rules, the menu, the latest entry and Undo.
Page {
    id: page

    required property Table table
    readonly property Sharing sharing: navigator.shell.tables.sharingOf(table)
    readonly property GameView gameView: game.item as GameView
    readonly property string situation: Texts.joined([table.latest, table.finished ? table.verdict : title], "\n")

    function saySituation() {
        if (visible)
            Messages.said(situation);
    }

    objectName: "table"
    overline: Texts.joined([table.title || table.gameName, table.stage], " · ")
    title: gameView?.prompt || table.prompt
    barVisible: !Viewport.cramped
    stepsBack: gameView?.stepsBack ?? false
    onSteppedBack: gameView.steppedBack()
    onSituationChanged: Qt.callLater(page.saySituation) // qmllint disable

    T.StackView.onRemoved: navigator.shell.tables.leave(table)

    tools: [
        Slot {
            visible: item !== null
            implicitWidth: item?.implicitWidth ?? 0
            implicitHeight: item?.implicitHeight ?? 0
            component: page.gameView?.tool ?? null
        },
        Button {
            objectName: "seats"
            visible: page.sharing.on
            kind: Button.Bare
            iconOnly: Viewport.phone
            drawing: page.sharing.trouble !== "" ? "warning" : "share"
            text: page.sharing.trouble !== "" ? qsTr("No broker") : qsTr("%n connected", "", page.sharing.present)
            onTapped: page.navigator.share(page.sharing, page.table.title)
        },
        Button {
            objectName: "rules"
            kind: Button.Bare
            iconOnly: Viewport.phone
            drawing: "book"
            text: qsTr("Rules")
            onTapped: page.navigator.showRules(page.table)
        },
        IconButton {
            objectName: "menu"
            drawing: "menu"
            text: qsTr("More")
            onTapped: (menu.get() as TableMenu).open()
        }
    ]

    Connections {
        target: page.table

        function onRefused(message: string) {
            page.navigator.complained(message);
        }
        function onErased(message: string) {
            const navigator = page.navigator;
            navigator.home();
            navigator.complained(message);
        }
        function onPlayed() {
            if (page.table.won)
                confetti.burst();
        }
        function onAccepted() {
            page.navigator.satisfied();
        }
    }
    Connections {
        target: page.sharing

        function onReplaced(gameId: string) {
            page.navigator.shell.open(gameId);
        }
    }
    Connections {
        target: page.table.editor

        function onOpened() {
            (editor.get() as EntrySheet).open();
        }
    }
    Shortcut {
        enabled: page.visible
        sequence: "Ctrl+Z"
        onActivated: page.table.undo()
    }
    Shortcut {
        enabled: page.visible
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: page.table.redo()
    }

    ColumnBox {
        anchors.fill: parent
        spacing: 0

        StoppedBanner {
            table: page.table
            wanted: !page.gameView?.asksToResume
        }
        Slot {
            id: game
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            focus: true
            component: Qt.createComponent(page.table.screen)
            initialProperties: ({ table: page.table, navigator: page.navigator })
        }
        // A low screen has no room for two bars, one above the other.
        GridBox {
            Box.fillWidth: true
            Box.fillHeight: false
            visible: !Viewport.cramped
            columns: Viewport.low && !Viewport.narrow && page.sharing.requested ? 2 : 1
            rowSpacing: 0
            columnSpacing: 0

            Slot {
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                visible: page.sharing.requested
                implicitHeight: item?.implicitHeight ?? 0
                component: page.sharing.requested ? request : null
            }
            LatestBar {
                Box.preferredWidth: Theme.touch
                table: page.table
                onLogWanted: page.navigator.showLog(page.table)
            }
        }
    }
    Confetti {
        id: confetti
        seat: page.table.soleWinner
    }
    OfferSheets {
        table: page.table
    }
    Flash {
        clocks: page.table.clocks
    }
    Component {
        id: request

        RequestBar {
            table: page.table
            sharing: page.sharing
        }
    }
    Lazy {
        id: menu

        TableMenu {
            table: page.table
            sharing: page.sharing
            navigator: page.navigator
            gameView: page.gameView
        }
    }
    Lazy {
        id: editor

        EntrySheet {
            table: page.table
        }
    }
}
