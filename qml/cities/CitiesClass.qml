pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Every table of a class at a glance, under one bell.
Page {
    id: page

    required property string classId
    readonly property int across: Math.floor(width / (Theme.touch * 7 * Theme.textScale))

    objectName: "class-page"
    overline: qsTr("A Tale of Two Cities")
    title: today.className

    tools: [
        BellButton {
            visible: !today.finished && !today.needsBell
            lesson: today
            onTapped: banner.askForTheBell()
        },
        IconButton {
            objectName: "menu"
            drawing: "menu"
            text: qsTr("More")
            onTapped: menu.open()
        }
    ]

    Lesson {
        id: today
        shell: page.navigator.shell
        classId: page.classId
    }
    Flash {
        clocks: today.clocks
    }

    ColumnBox {
        anchors.fill: parent
        spacing: 0

        LessonBanner {
            id: banner
            lesson: today
            navigator: page.navigator
        }
        Scroller {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            padding: Viewport.margin

            GridBox {
                columns: Math.max(1, Math.min(page.across, today.cards.length))
                rowSpacing: Theme.gapMedium
                columnSpacing: Theme.gapMedium

                Repeater {
                    model: Rows {
                        source: today.cards
                    }

                    TableCardDelegate {
                        onTapped: page.navigator.shell.open(view.gameId)
                    }
                }
            }
        }
        RowBox {
            Box.fillHeight: false
            Box.margins: Viewport.phone ? Theme.gapTiny : Viewport.margin
            spacing: Theme.gap

            Action {
                objectName: "pause-all"
                visible: !today.finished
                enabled: !today.stopped
                drawing: "pause"
                text: qsTr("Pause all")
                onTapped: today.stop("")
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
                visible: today.canShare
                drawing: "share"
                text: today.shared ? qsTr("Seats") : qsTr("Share all")
                onTapped: page.navigator.onceAbleToShare(() => today.share() && (codes.get() as Sheet).open())
            }
            Action {
                objectName: "debrief"
                iconOnly: Viewport.narrow && !today.finished
                kind: today.finished ? Button.Brass : Button.Outline
                drawing: "chart"
                text: qsTr("Debrief")
                onTapped: page.navigator.show("../cities/classes/DebriefPage.qml", { debriefing: today.debrief() })
            }
        }
    }

    component Action: WideButton {
        iconOnly: Viewport.narrow
    }

    MenuSheet {
        id: menu
        title: today.className
        entries: [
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
                onTriggered: page.navigator.shell.setUp("cities", Array.from(today.cards)[0]?.gameId ?? "")
            },
            MenuEntry {
                name: "delete"
                drawing: "bin"
                text: qsTr("Delete the class")
                onTriggered: deleting.open()
            }
        ]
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
            lesson: today
        }
    }
    Lazy {
        id: codes

        CodesSheet {
            lesson: today
            navigator: page.navigator
        }
    }
}
