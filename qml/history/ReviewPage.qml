pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The game's own table, read-only, as it stood at any step.
Page {
    id: page

    required property Table table
    property bool logInstead: false
    readonly property bool live: navigator.openTable?.gameId === table.gameId
    readonly property bool atTheEnd: timeline.step === timeline.steps

    function showVersions() {
        navigator.show("../history/VersionsPage.qml", { gameId: table.gameId, overline: title });
    }
    function showStepInLog() {
        if (!logInstead)
            return;
        log.positionViewAtIndex(timeline.steps - Math.max(1, timeline.step), ListView.Center);
    }

    objectName: "review-page"
    overline: Texts.joined([qsTr("Review"), table.title === "" ? "" : table.gameName, table.stage], " · ")
    title: table.title || table.gameName
    T.StackView.onRemoved: navigator.shell.tables.leave(table)

    component Tool: Button {
        kind: Button.Bare
        iconOnly: Viewport.phone || !Viewport.landscape
    }

    tools: [
        Tool {
            objectName: "charts"
            drawing: "chart"
            text: page.table.reportName()
            onTapped: page.navigator.showReport(page.title, page.table.report())
        },
        Tool {
            objectName: "export"
            drawing: "export"
            text: qsTr("Export")
            onTapped: (exporting.get() as Sheet).open()
        },
        IconButton {
            objectName: "menu"
            drawing: "menu"
            text: qsTr("More")
            onTapped: (menu.get() as Sheet).open()
        }
    ]

    Review {
        id: timeline
        shell: page.navigator.shell
        table: page.table
        onMoved: page.showStepInLog()
    }
    GameVersions {
        id: versions
        shell: page.navigator.shell
        gameId: page.table.gameId
    }
    Connections {
        target: page.table

        function onRefused(message: string) {
            page.navigator.complained(message);
        }
    }

    ColumnBox {
        anchors.fill: parent
        spacing: 0

        WideButton {
            objectName: "versions"
            visible: versions.disputed
            kind: Button.Brass
            radius: 0
            drawing: "swap"
            text: qsTr("In two versions: compare and choose")
            onTapped: page.showVersions()
        }
        Item {
            Box.fillWidth: true
            Box.fillHeight: true

            Slot {
                objectName: "reviewed-table"
                anchors.fill: parent
                visible: !page.logInstead
                component: Qt.createComponent(page.table.screen)
                initialProperties: ({ table: page.table, navigator: page.navigator })
            }
            ColumnBox {
                anchors.centerIn: parent
                width: Math.min(Theme.readingWidth, parent.width - 2 * Theme.gap)
                height: parent.height - 2 * Theme.gap
                visible: page.logInstead
                spacing: Theme.gap

                Paragraph {
                    objectName: "review-note"
                    text: page.table.note
                    maximumLineCount: Viewport.low ? 1 : 3
                    mayElide: true
                    color: Theme.feltBrassInk
                }
                Choice {
                    objectName: "corrections"
                    Box.fillWidth: true
                    selected: timeline.showsCorrections
                    kind: Button.Outline
                    text: qsTr("Show corrections")
                    Accessible.role: Accessible.CheckBox
                    onTapped: timeline.showsCorrections = !selected
                }
                LogList {
                    id: log
                    Box.fillWidth: true
                    Box.fillHeight: true
                    table: page.table
                    marked: timeline.line
                    onHeightChanged: page.showStepInLog()
                    onVisibleChanged: page.showStepInLog()
                    onPicked: number => {
                        timeline.goTo(number);
                        page.logInstead = false;
                    }
                }
            }
        }
        Rectangle {
            Box.fillWidth: true
            implicitHeight: foot.height + (Viewport.phone ? 0 : Theme.gapLarge)
            color: Theme.rail

            GridBox {
                id: foot
                anchors.centerIn: parent
                width: parent.width - (Viewport.phone ? Theme.gap : Theme.gapHuge)
                columns: Viewport.landscape ? 2 : 1
                rowSpacing: 0

                RowBox {
                    Box.preferredWidth: Theme.touch * (Viewport.phone ? 1 : 1.6)

                    IconButton {
                        objectName: "log"
                        kind: page.logInstead ? Button.Brass : Button.Bare
                        drawing: "log"
                        text: qsTr("Log")
                        onTapped: page.logInstead = !page.logInstead
                    }
                    Paragraph {
                        objectName: "step-sentence"
                        Box.preferredHeight: Theme.touch
                        text: timeline.sentence
                        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                        maximumLineCount: 3
                        fontSizeMode: Text.Fit
                        mayElide: true
                    }
                    Button {
                        objectName: "play-on"
                        visible: !page.table.finished
                        kind: Button.Brass
                        iconOnly: Viewport.phone
                        drawing: "pencil"
                        text: page.atTheEnd ? qsTr("Resume") : qsTr("Play on from here")
                        onTapped: page.atTheEnd ? page.navigator.shell.open(page.table.gameId) : timeline.playOn()
                    }
                }
                Timeline {
                    Box.preferredWidth: Theme.touch
                    review: timeline
                }
            }
        }
    }

    Lazy {
        id: exporting

        ExportSheet {
            review: timeline
        }
    }
    Lazy {
        id: menu

        MenuSheet {
            title: page.title
            entries: [
                MenuEntry {
                    name: "describe"
                    // The table behind would write its own labels back.
                    visible: !page.live
                    drawing: "pencil"
                    text: describing.title
                    onTriggered: describing.ask()
                },
                MenuEntry {
                    name: "open"
                    drawing: "play"
                    text: qsTr("Open the table, to correct it")
                    onTriggered: page.navigator.shell.open(page.table.gameId)
                },
                MenuEntry {
                    name: "rules"
                    drawing: "book"
                    text: qsTr("Rules")
                    onTriggered: page.navigator.showRules(page.table)
                },
                MenuEntry {
                    name: "again"
                    drawing: "restart"
                    text: qsTr("Play again")
                    onTriggered: page.navigator.shell.setUp(page.table.game, page.table.gameId)
                },
                MenuEntry {
                    name: "compare"
                    visible: timeline.comparable
                    drawing: "swap"
                    text: qsTr("Compare with…")
                    onTriggered: page.navigator.show("../history/ComparePage.qml", { review: timeline })
                },
                MenuEntry {
                    name: "versions"
                    visible: versions.count > 1
                    drawing: "swap"
                    text: qsTr("Its other versions")
                    onTriggered: page.showVersions()
                },
                MenuEntry {
                    name: "delete"
                    drawing: "bin"
                    text: qsTr("Move to the bin")
                    onTriggered: page.navigator.bin(page.table.gameId)
                }
            ]

            DescribeSheet {
                id: describing
                table: page.table
                platform: page.navigator.shell.platform
            }
        }
    }
}
