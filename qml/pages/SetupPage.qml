pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property NewGame newGame
    readonly property bool full: newGame.seated.length === newGame.maxSeats
    // A pasted list has more lines than the field shows.
    readonly property int linesTyped: nameField.text.trim().split(/\s*\n\s*/).length

    function addTyped(): bool {
        const seated = nameField.value().trim() === "" || newGame.add(nameField.text);
        if (seated)
            nameField.clear();
        return seated;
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
        onTapped: page.navigator.showRules(page.newGame.game, page.newGame.gameName, "")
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

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.visible ? footer.height : 0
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
                    label: page.linesTyped > 1 ? qsTr("Add %n player(s)", "", page.linesTyped) : qsTr("Add a player")
                    actionText: qsTr("Add")
                    actionDrawing: "plus"
                    inputMethodHints: Qt.ImhNoPredictiveText
                    onTextChanged: page.newGame.typed = text
                    onSubmitted: text => {
                        if (text.trim() === "")
                            focus = !activeFocus;
                        page.addTyped();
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
            }
            SetupOptions {
                Box.alignment: Qt.AlignTop
                Box.preferredWidth: Theme.touch
                newGame: page.newGame
                navigator: page.navigator
            }
        }
    }

    Lazy {
        id: roster

        RosterSheet {
            newGame: page.newGame
        }
    }

    function addKnown(name: string) {
        if (newGame.add(name))
            nameField.clear();
    }

    Rectangle {
        id: footer
        anchors.bottom: parent.bottom
        width: parent.width
        height: footerRow.implicitHeight + 2 * (Viewport.low ? Theme.gapTiny : Theme.gap)
        visible: !Viewport.cramped || !Viewport.phone
        color: Theme.rail

        RowBox {
            id: footerRow
            anchors.centerIn: parent
            width: Math.min(Theme.pageWidth, parent.width - 2 * Theme.gapMedium)
            spacing: Theme.gapMedium

            Paragraph {
                visible: true
                text: page.newGame.problem || qsTr("%n player(s)", "", page.newGame.seated.length)
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                color: Theme.feltSoftInk
                horizontalAlignment: Viewport.narrow ? Text.AlignLeft : Text.AlignRight
            }
            WideButton {
                objectName: "start"
                Box.fillWidth: false
                Box.preferredWidth: Math.max(implicitWidth, Theme.touch * (Viewport.narrow ? 3 : 5))
                kind: Button.Brass
                size: Viewport.narrow ? Theme.textBody : Theme.textLarge
                // A name that is typed but not yet added counts too.
                enabled: page.newGame.problem === "" || nameField.text !== ""
                text: qsTr("Start")
                onTapped: {
                    if (page.full || page.addTyped())
                        page.navigator.shell.start(page.newGame);
                }
            }
        }
    }
}
