pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

Page {
    id: page

    readonly property Shell shell: navigator.shell
    readonly property bool hasGames: shell.inProgress.length + shell.pastGames.length > 0
    property alias player: playerFilter.chosen
    // The one whose choices are open.
    property Filter filtering: null

    objectName: "history-page"
    title: qsTr("All games")
    barVisible: !Viewport.cramped || !Viewport.phone
    T.StackView.onActivating: shell.refreshLists()

    tools: [
        Button {
            objectName: "players"
            kind: Button.Bare
            iconOnly: Viewport.narrow
            drawing: "person"
            text: qsTr("Players")
            onTapped: page.navigator.show("../history/PlayersPage.qml", {})
        },
        Button {
            objectName: "import"
            kind: Button.Bare
            iconOnly: Viewport.narrow
            drawing: "import"
            text: qsTr("Import")
            onTapped: records.askToOpen(true)
        },
        IconButton {
            objectName: "menu"
            drawing: "menu"
            text: qsTr("More")
            onTapped: (menu.get() as Sheet).open()
        }
    ]

    component Filter: Choice {
        id: filter

        required property string label
        property pick chosen
        readonly property string value: chosen.value ?? ""

        function ask(choices: list<pick>) {
            const sheet = picker.get() as PickSheet;
            page.filtering = filter;
            sheet.title = label;
            sheet.candidates = choices;
            sheet.open();
        }

        width: Math.min(implicitWidth, Theme.touch * 5)
        selected: value !== ""
        text: selected ? chosen.name : label
        Accessible.role: Accessible.ComboBox
    }

    History {
        id: history
        shell: page.shell
        text: search.displayText
        game: gameFilter.value
        player: playerFilter.value
        date: dateFilter.value
        state: stateFilter.value
    }
    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth + Theme.touch * 3, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        GridBox {
            Box.fillHeight: false
            columns: Viewport.landscape ? 2 : 1
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Field {
                id: search
                objectName: "search"
                Box.fillWidth: true
                label: qsTr("Search titles, names, notes, words")
                actionText: text === "" ? "" : qsTr("Clear")
                actionDrawing: "close"
                onSubmitted: clear()
                Keys.onReturnPressed: focus = false
            }
            Flow {
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch * 4.5
                visible: page.barVisible
                spacing: Theme.gapTiny

                Filter {
                    id: gameFilter
                    objectName: "filter-game"
                    label: qsTr("Game")
                    onTapped: ask(history.gameChoices())
                }
                Filter {
                    id: playerFilter
                    objectName: "filter-player"
                    label: qsTr("Player")
                    onTapped: ask(history.playerChoices())
                }
                Filter {
                    id: dateFilter
                    objectName: "filter-date"
                    label: qsTr("Date")
                    onTapped: ask(history.dateChoices())
                }
                Filter {
                    id: stateFilter
                    objectName: "filter-state"
                    label: qsTr("State")
                    onTapped: ask(history.stateChoices())
                }
            }
        }
        GameList {
            history: history
            emptyText: page.hasGames ? qsTr("No game matches.")
                : qsTr("No game yet. To bring yours from another device, import its backup or their records.")
            onChosen: gameId => page.shell.review(gameId)
        }
    }

    Lazy {
        id: picker

        PickSheet {
            onPicked: pick => page.filtering.chosen = pick
        }
    }
    Lazy {
        id: menu

        MenuSheet {
            title: page.title
            entries: [
                MenuEntry {
                    name: "backup"
                    drawing: "export"
                    text: qsTr("Back up everything")
                    onTriggered: backup.askToSave(page.shell.jobs.backupName())
                },
                MenuEntry {
                    name: "restore"
                    drawing: "import"
                    text: qsTr("Restore a backup")
                    onTriggered: records.askToOpen(true)
                },
                MenuEntry {
                    name: "bin"
                    drawing: "bin"
                    text: qsTr("The bin")
                    onTriggered: page.navigator.show("../history/BinPage.qml", {})
                }
            ]
        }
    }
    FilePicker {
        id: records
        objectName: "records"
        platform: page.shell.platform
        title: qsTr("Import")
        filter: qsTr("Records, backups, kits, templates, play logs and lists (*.jsonl *.croupier-backup *.json *.csv *.tsv *.txt)")
        onPicked: files => page.shell.jobs.importFiles(files)
    }
    FilePicker {
        id: backup
        objectName: "backup"
        platform: page.shell.platform
        title: qsTr("Back up everything")
        onPicked: files => page.shell.jobs.backUp(files[0])
    }
}
