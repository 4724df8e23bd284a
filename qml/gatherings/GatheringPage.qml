pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Every table of a class at a glance, under one bell.
Page {
    id: page

    required property string classId
    readonly property Gathering gathering: today
    // The game's own: a row above the tables, buttons below them, and lines of the menu.
    property alias steps: steps.data
    property alias actions: actions.data
    property list<MenuEntry> entries
    // False where all play at one screen, and there is no room to call to order or to share with.
    property bool busyRoom: true
    readonly property int across: Math.floor(width / (Theme.touch * 6.5 * Theme.textScale))

    objectName: "class-page"
    title: today.className

    tools: [
        BellButton {
            visible: !today.finished && !today.bell.unset
            bell: today.bell
            onTapped: banner.askForTheBell()
        },
        IconButton {
            objectName: "menu"
            drawing: "menu"
            text: qsTr("More")
            onTapped: menu.open()
        }
    ]

    Gathering {
        id: today
        shell: page.navigator.shell
        classId: page.classId
    }
    Flash {
        clocks: today.bell.clocks
    }

    ColumnBox {
        anchors.fill: parent
        spacing: 0

        BellBanner {
            id: banner
            asks: page.busyRoom
            gathering: today
            navigator: page.navigator
        }
        RowBox {
            id: steps
            Box.fillHeight: false
            Box.margins: Viewport.phone ? Theme.gapTiny : Viewport.margin
            Box.bottomMargin: 0
            spacing: Theme.gap
        }
        Scroller {
            id: scroller
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            padding: Viewport.margin

            GridBox {
                // As few as keep that many rows, so that four tables make a square.
                readonly property int rowCount: Math.max(1, Math.ceil(today.cards.length / Math.max(1, page.across)))

                Box.preferredHeight: Math.max(implicitHeight, scroller.height - 2 * scroller.padding)
                columns: Math.max(1, Math.ceil(today.cards.length / rowCount))
                rowSpacing: Theme.gapMedium
                columnSpacing: Theme.gapMedium

                Repeater {
                    model: Rows {
                        source: today.cards
                    }

                    TableCardDelegate {
                        large: today.cards.length === 1
                        onTapped: page.navigator.shell.open(view.gameId)
                    }
                }
            }
        }
        RowBox {
            id: actions
            Box.fillHeight: false
            Box.margins: Viewport.phone ? Theme.gapTiny : Viewport.margin
            Box.topMargin: 0
            spacing: Theme.gap

            Action {
                objectName: "pause-all"
                visible: !today.finished && page.busyRoom
                enabled: !today.bell.stopped
                drawing: "pause"
                text: qsTr("Pause all")
                onTapped: today.bell.stop("")
            }
            Action {
                objectName: "attendance"
                visible: !today.finished
                drawing: "person"
                text: qsTr("Who is here?")
                onTapped: (register.get() as Sheet).open()
            }
            Action {
                objectName: "share-all"
                visible: today.codes.available && page.busyRoom
                drawing: "share"
                text: today.codes.first ? qsTr("Sharing") : qsTr("Share all")
                onTapped: page.navigator.onceAbleToShare(() => today.codes.share() && (codes.get() as Sheet).open())
            }
        }
    }

    component Action: WideButton {
        iconOnly: Viewport.narrow
    }

    readonly property list<MenuEntry> ownEntries: [
        MenuEntry {
            name: "stop"
            drawing: "moon"
            enabled: !today.finished
            text: qsTr("Stop for today")
            onTriggered: banner.askToStop()
        },
        MenuEntry {
            name: "end"
            drawing: "flag"
            enabled: !today.finished
            text: qsTr("End every game")
            onTriggered: banner.askToEnd()
        },
        MenuEntry {
            name: "rename"
            drawing: "pencil"
            text: qsTr("Name the class")
            onTriggered: naming.ask("")
        },
        MenuEntry {
            name: "import"
            drawing: "import"
            text: qsTr("Import a table")
            onTriggered: importing.askToOpen(true)
        },
        MenuEntry {
            name: "deal"
            drawing: "swap"
            text: qsTr("Deal new tables")
            onTriggered: page.navigator.shell.setUp(today.tableAt(0).game, today.tableAt(0).gameId)
        },
        MenuEntry {
            name: "erase-names"
            drawing: "erase"
            enabled: today.finished
            text: qsTr("Keep the results without the names")
            onTriggered: erasing.open()
        },
        MenuEntry {
            name: "delete"
            drawing: "bin"
            text: qsTr("Delete the class")
            onTriggered: deleting.open()
        }
    ]

    MenuSheet {
        id: menu
        title: today.className
        entries: Array.from(page.entries).concat(Array.from(page.ownEntries))
    }
    ConfirmSheet {
        id: erasing
        title: qsTr("Erase every pupil’s name?")
        explanation: qsTr("The class’s games, votes and debriefs are kept, under labels such as “Anonymous 1”. This cannot be undone.")
        action: qsTr("Erase the names")
        onConfirmed: today.eraseNames()
    }
    FilePicker {
        id: importing
        platform: page.navigator.shell.platform
        filter: qsTr("Game records (*.jsonl)")
        onPicked: files => page.navigator.shell.jobs.importFiles(files)
    }
    TextSheet {
        id: naming
        title: qsTr("Name the class")
        label: qsTr("Name")
        explanation: qsTr("It is now called “%1”.").arg(today.className)
        onSubmitted: text => {
            if (today.renameClass(text))
                close();
        }
    }
    DeleteClassSheet {
        id: deleting
        onConfirmed: {
            today.deleteClass();
            page.navigator.home();
        }
    }
    Lazy {
        id: register

        AttendanceSheet {
            attendance: today.attendance
        }
    }
    Lazy {
        id: codes

        CodesSheet {
            codes: today.codes
            navigator: page.navigator
        }
    }
}
