pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property NewGame newGame
    readonly property bool full: newGame.freeSeats === 0
    // A pasted list has more lines than the field shows.
    readonly property int linesTyped: nameField.text.trim().split(/\s*\n\s*/).length
    property bool starting: false

    function addTyped(thenStart: bool) {
        starting = thenStart;
        if (newGame.previewIfList(nameField.value()))
            nameField.clear();
        else if (nameField.text.trim() !== "")
            nameCheck.take(nameField.text, newGame.roster, newGame.seated);
    }

    objectName: "setup"
    overline: qsTr("New game")
    title: newGame.gameName
    barVisible: !Viewport.cramped || !Viewport.phone

    // With nobody to pick from, typing is all there is to do.
    Component.onCompleted: nameField.focus = newGame.seated.length === 0 && newGame.suggestions.length === 0

    tools: Button {
        objectName: "rules"
        kind: Button.Bare
        iconOnly: Viewport.narrow
        drawing: "book"
        text: qsTr("Rules")
        onTapped: page.navigator.showRulesFor(page.newGame)
    }

    component Names: Flow {
        property alias names: repeater.model

        Box.fillWidth: true
        visible: repeater.count > 0
        enabled: !page.full
        spacing: Theme.gap

        Repeater {
            id: repeater

            Choice {
                required property string modelData

                objectName: "roster-" + modelData
                drawing: "plus"
                text: modelData
                Accessible.role: Accessible.Button
                onTapped: page.addKnown(modelData)
            }
        }
    }

    Connections {
        target: page.newGame

        function onRefused(message: string) {
            page.navigator.complained(message);
        }
        function onAccepted() {
            page.navigator.satisfied();
        }
    }

    Connections {
        target: page.newGame.list

        function onOpened() {
            (preview.get() as ListSheet).open();
        }
    }

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: Theme.pageWidth

        GridBox {
            columns: Viewport.narrow ? 1 : 2
            columnSpacing: Theme.gapHuge
            rowSpacing: Theme.gapMedium

            ColumnBox {
                Box.alignment: Qt.AlignTop
                Box.preferredWidth: Theme.touch
                Box.fillHeight: false
                spacing: Theme.gap

                Field {
                    id: nameField
                    objectName: "name"
                    Box.fillWidth: true
                    label: page.linesTyped > 1 ? qsTr("Add %n player(s)", "", page.linesTyped) : qsTr("Add a player, or paste a list")
                    actionText: qsTr("Add")
                    actionDrawing: "plus"
                    inputMethodHints: Qt.ImhNoPredictiveText
                    // One more than a list may have, so that a longer one is refused rather than cut.
                    maximumLength: 1024 * 1024 + 1
                    onTextChanged: {
                        if (page.newGame.previewIfPasted(text))
                            clear();
                        page.newGame.typed = text;
                    }
                    onSubmitted: text => {
                        if (text.trim() === "")
                            focus = !activeFocus;
                        page.addTyped(false);
                    }
                }
                WideButton {
                    objectName: "whole-roster"
                    visible: page.newGame.hasLongRoster()
                    drawing: "person"
                    text: qsTr("Everybody, from A to Z")
                    onTapped: (roster.get() as RosterSheet).open()
                }
                Names {
                    names: page.newGame.suggestions
                }
                SeatList {
                    newGame: page.newGame
                }
                // Below the list, so that removing one player does not move the others under the finger.
                Names {
                    names: nameField.text === "" ? page.newGame.removed : []
                }
                WideButton {
                    objectName: "list-file"
                    drawing: "import"
                    text: qsTr("A list from a file…")
                    onTapped: picker.askToOpen(false)
                }
                WideButton {
                    objectName: "class-of-table"
                    visible: String(page.newGame.dealScreen) !== "" && page.newGame.seated.length > 1
                    drawing: "person"
                    text: qsTr("Make a class of them")
                    onTapped: {
                        if (page.newGame.makeClass(false))
                            page.navigator.showSetup(page.newGame);
                    }
                }
            }
            SetupOptions {
                Box.alignment: Qt.AlignTop
                Box.preferredWidth: Theme.touch
                newGame: page.newGame
                navigator: page.navigator
            }
        }
    }

    NameCheck {
        id: nameCheck
        onSettled: {
            if (!page.newGame.seat(names))
                return;
            nameField.clear();
            if (page.starting)
                page.navigator.shell.start(page.newGame);
        }
    }
    Lazy {
        id: roster

        RosterSheet {
            newGame: page.newGame
        }
    }

    Lazy {
        id: preview

        ListSheet {
            newGame: page.newGame
            onClassMade: page.navigator.showSetup(page.newGame)
        }
    }
    FilePicker {
        id: picker
        platform: page.navigator.shell.platform
        filter: qsTr("Lists (*.xlsx *.ods *.csv *.tsv *.txt)")
        onPicked: files => page.newGame.preview(files[0])
    }

    function addKnown(name: string) {
        if (newGame.add(name))
            nameField.clear();
    }

    SetupFooter {
        id: footer
        summary: page.newGame.problem || qsTr("%n player(s)", "", page.newGame.seated.length)
        // A name that is typed but not yet added counts too.
        ready: page.newGame.problem === "" || nameField.text !== ""
        action: qsTr("Start")
        onTapped: {
            if (page.full || nameField.value().trim() === "")
                page.navigator.shell.start(page.newGame);
            else
                page.addTyped(true);
        }
    }
}
