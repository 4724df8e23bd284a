pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What a table needs now and then: the game's own lines, then those of every game.
Sheet {
    id: menu

    required property Table table
    required property Navigator navigator
    required property GameView gameView

    readonly property list<MenuEntry> shared: [
        MenuEntry {
            name: "rename"
            drawing: "pencil"
            text: qsTr("Correct a name")
            onTriggered: whoSheet.open()
        },
        MenuEntry {
            name: "stop"
            drawing: "moon"
            enabled: !menu.table.finished
            text: qsTr("Stop for today")
            onTriggered: stopSheet.ask(menu.table.note)
        },
        MenuEntry {
            name: "end"
            drawing: "flag"
            enabled: !menu.table.finished
            text: qsTr("End the game")
            onTriggered: endSheet.open()
        },
        MenuEntry {
            name: "settings"
            drawing: "settings"
            text: qsTr("Settings")
            onTriggered: menu.navigator.showSettings()
        }
    ]

    title: table.gameName

    Component {
        id: line

        WideButton {
            required property MenuEntry modelData

            objectName: "menu-" + modelData.name
            Layout.preferredWidth: Theme.touch
            alignLeft: true
            enabled: modelData.enabled
            drawing: modelData.drawing
            text: modelData.text
            onTapped: {
                menu.close();
                modelData.triggered();
            }
        }
    }

    FormView {
        visible: menu.table.preferences.rows.length > 0 && (menu.gameView?.preferencesInMenu ?? false)
        form: menu.table.preferences
    }
    GridLayout {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: menu.gameView?.menu
            delegate: line
        }
        Repeater {
            model: menu.shared
            delegate: line
        }
    }

    PickSheet {
        id: whoSheet
        title: qsTr("Whose name?")
        candidates: menu.table.everybody
        onPicked: seat => {
            renameSheet.seat = seat;
            renameSheet.ask(menu.table.names[seat - 1]);
        }
    }
    TextSheet {
        id: renameSheet

        property int seat: 0

        title: qsTr("Correct a name")
        label: qsTr("Name")
        onSubmitted: text => {
            if (menu.table.rename(seat, text))
                close();
        }
    }
    TextSheet {
        id: stopSheet
        title: qsTr("Stop for today")
        label: qsTr("A note for next time (optional)")
        actionText: qsTr("Stop for today")
        explanation: qsTr("All clocks pause, and the game waits on the home screen.")
        onSubmitted: text => {
            if (menu.table.stopForToday(text)) {
                close();
                menu.navigator.home();
            }
        }
    }
    Sheet {
        id: endSheet
        title: qsTr("End the game now?")

        buttons: [
            WideButton {
                objectName: "keep-playing"
                text: qsTr("Keep playing")
                onTapped: endSheet.close()
            },
            WideButton {
                objectName: "confirm-end"
                kind: Button.Alarm
                text: qsTr("End the game")
                onTapped: {
                    if (menu.table.submit({ do: "end" }))
                        endSheet.close();
                }
            }
        ]

        Paragraph {
            text: qsTr("The result will be worked out from the scores as they stand. To go on another day, choose “Stop for today” instead.")
        }
    }
}
