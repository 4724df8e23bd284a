pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

Page {
    id: page

    readonly property Shell shell: navigator.shell
    property alias filters: history.filters
    // What each filter that is set has been set to, in words.
    property var filterNames: ({})
    // The filter whose choices are open.
    property string filtering: ""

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
        required property string key
        required property string label

        objectName: "filter-" + key
        width: Math.min(implicitWidth, Theme.touch * 5)
        selected: Boolean(page.filterNames[key])
        text: page.filterNames[key] || label
        Accessible.role: Accessible.ComboBox
        onTapped: {
            const sheet = picker.get() as PickSheet;
            page.filtering = key;
            sheet.title = label;
            sheet.candidates = history.choices(key);
            sheet.open();
        }
    }

    History {
        id: history
        shell: page.shell
        text: search.displayText
    }
    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth + Theme.touch * 3, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        GridLayout {
            Layout.fillHeight: false
            columns: Viewport.landscape ? 2 : 1
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Field {
                id: search
                objectName: "search"
                Layout.fillWidth: true
                label: qsTr("Search titles, names, notes, words")
                actionText: text === "" ? "" : qsTr("Clear")
                actionDrawing: "close"
                onSubmitted: clear()
                Keys.onReturnPressed: focus = false
            }
            Flow {
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch * 4.5
                visible: page.barVisible
                spacing: Theme.gapTiny

                Filter {
                    key: "game"
                    label: qsTr("Game")
                }
                Filter {
                    key: "player"
                    label: qsTr("Player")
                }
                Filter {
                    key: "date"
                    label: qsTr("Date")
                }
                Filter {
                    key: "state"
                    label: qsTr("State")
                }
            }
        }
        GameList {
            history: history
            emptyText: page.shell.inProgress.length + page.shell.pastGames.length > 0 ? qsTr("No game matches.") : qsTr("No game yet. To bring yours from another device, import their records, or restore a backup from the menu.")
            onChosen: gameId => page.shell.review(gameId)
        }
    }

    Lazy {
        id: picker

        PickSheet {
            onPicked: seat => {
                history.filters = Object.assign({}, history.filters, { [page.filtering]: candidates[seat].value });
                page.filterNames = Object.assign({}, page.filterNames, { [page.filtering]: seat === 0 ? "" : candidates[seat].name });
            }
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
                    onTriggered: restoration.askToOpen(false)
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
        filter: qsTr("Game records (*.jsonl)")
        onPicked: files => page.shell.jobs.importFiles(files)
    }
    FilePicker {
        id: backup
        objectName: "backup"
        platform: page.shell.platform
        title: qsTr("Back up everything")
        onPicked: files => page.shell.jobs.backUp(files[0])
    }
    FilePicker {
        id: restoration
        objectName: "restoration"
        platform: page.shell.platform
        title: qsTr("Restore a backup")
        filter: qsTr("Backups (*.croupier-backup)")
        onPicked: files => page.shell.jobs.restore(files[0])
    }
}
