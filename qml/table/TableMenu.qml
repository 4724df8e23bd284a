pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What a table needs now and then: the game's own lines, then those of every game.
MenuSheet {
    id: menu

    required property Table table
    required property Sharing sharing
    required property Navigator navigator
    required property GameView gameView

    title: table.gameName
    form: gameView?.preferencesInMenu ? table.preferences : null
    ownEntries: gameView?.menu
    entries: [
        MenuEntry {
            name: "share"
            drawing: "share"
            visible: menu.sharing.available
            text: menu.sharing.on ? qsTr("Sharing") : qsTr("Share this table")
            onTriggered: menu.navigator.share(menu.sharing, menu.table.title)
        },
        MenuEntry {
            offer: menu.gameView.reseat
            drawing: "places"
            visible: offer.shown
            onTriggered: reseatSheet.open()
        },
        MenuEntry {
            name: "rename"
            drawing: "person"
            text: qsTr("Correct a name")
            onTriggered: whoSheet.open()
        },
        MenuEntry {
            name: "describe"
            drawing: "pencil"
            text: describeSheet.title
            onTriggered: describeSheet.ask()
        },
        MenuEntry {
            name: "review"
            drawing: "history"
            text: qsTr("Review and export")
            onTriggered: menu.navigator.shell.review(menu.table.gameId)
        },
        MenuEntry {
            name: "stop"
            drawing: "moon"
            enabled: !menu.table.finished
            text: qsTr("Stop for today")
            onTriggered: stopSheet.ask(menu.table.clocks.reminder)
        },
        MenuEntry {
            name: "end"
            drawing: "flag"
            enabled: !menu.table.finished
            text: qsTr("End the game")
            onTriggered: menu.gameView.endsItself && !menu.table.unplayed ? menu.gameView.endWanted() : endSheet.open()
        },
        MenuEntry {
            name: "settings"
            drawing: "settings"
            text: qsTr("Settings")
            onTriggered: menu.navigator.showSettings()
        }
    ]

    ReseatSheet {
        id: reseatSheet
        table: menu.table
        offer: menu.gameView.reseat
    }
    DescribeSheet {
        id: describeSheet
        table: menu.table
        platform: menu.navigator.shell.platform
    }
    PickSheet {
        id: whoSheet
        title: qsTr("Whose name?")
        candidates: menu.table.everybody
        onPicked: pick => {
            renameSheet.seat = pick.key;
            renameSheet.ask(pick.name);
        }
    }
    TextSheet {
        id: renameSheet

        property int seat: 0

        title: qsTr("Correct a name")
        label: qsTr("Name")
        onSubmitted: text => nameCheck.take(text, menu.table.knownPeople(), menu.table.names)

        NameCheck {
            id: nameCheck
            onSettled: {
                if (menu.table.rename(renameSheet.seat, Texts.joined(names)))
                    renameSheet.close();
            }
        }
    }
    StopSheet {
        id: stopSheet
        onSubmitted: text => {
            if (menu.table.stopForToday(text)) {
                close();
                menu.navigator.back();
            }
        }
    }
    EndSheet {
        id: endSheet
        unplayed: menu.table.unplayed ? 1 : 0
        onConfirmed: menu.table.end()
        onAlternativeTaken: menu.navigator.bin(menu.table.gameId)
    }
}
