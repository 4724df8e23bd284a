pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Who is here, which games, and the tables that those make.
Page {
    id: page

    // Empty for a new evening.
    required property string eveningId
    readonly property bool sideBySide: Viewport.landscape && !Viewport.phone

    function addTyped() {
        if (nameField.value().trim() !== "")
            nameCheck.take(nameField.text, round.roster, round.here);
        else
            nameField.focus = !nameField.activeFocus;
    }
    function start() {
        const navigator = page.navigator;
        const id = round.start();
        if (id !== "" && eveningId === "")
            navigator.shell.openEvening(id);
        else if (id !== "")
            navigator.back();
    }

    objectName: "draw-page"
    overline: qsTr("Club evening")
    title: qsTr("Round %1").arg(round.round)
    barVisible: !Viewport.cramped || !Viewport.phone

    component Part: ColumnBox {
        Box.alignment: Qt.AlignTop
        Box.preferredWidth: Theme.touch
        Box.fillHeight: false
        spacing: Theme.gap
    }

    EveningDraw {
        id: round

        shell: page.navigator.shell
        eveningId: page.eveningId
        typed: nameField.text
    }
    NameCheck {
        id: nameCheck

        onSettled: {
            if (round.add(names))
                nameField.clear();
        }
    }
    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge

        GridBox {
            columns: page.sideBySide ? 2 : 1
            columnSpacing: Theme.gapHuge
            rowSpacing: Theme.gapLarge

            Part {
                Note {
                    text: round.stillPlaying
                }
                Heading {
                    text: qsTr("Games")
                }
                Flow {
                    Box.fillWidth: true
                    spacing: Theme.gap

                    Repeater {
                        model: Rows {
                            source: round.games
                        }

                        Choice {
                            required property int index
                            required property playable view

                            objectName: "game-" + index
                            kind: Button.Ivory
                            drawing: "pencil"
                            text: view.name
                            caption: view.fewest === view.most ? qsTr("%n player(s)", "", view.most)
                                                               : qsTr("%1 to %2 players").arg(view.fewest).arg(view.most)
                            Accessible.role: Accessible.Button
                            onTapped: (describing.get() as PlayableSheet).ask(index)
                        }
                    }
                    Button {
                        objectName: "add-game"
                        kind: round.games.length === 0 ? Button.Brass : Button.Outline
                        drawing: "plus"
                        text: qsTr("Add a game")
                        onTapped: (adding.get() as GameChooser).ask(round.gameChoices())
                    }
                }
                Heading {
                    Box.topMargin: Theme.gap
                    text: qsTr("Who is here?")
                }
                Field {
                    id: nameField

                    objectName: "name"
                    Box.fillWidth: true
                    label: qsTr("Find or add a name")
                    actionText: qsTr("Add")
                    actionDrawing: "plus"
                    inputMethodHints: Qt.ImhNoPredictiveText
                    onSubmitted: page.addTyped()
                }
                NameGrid {
                    Repeater {
                        model: Rows {
                            source: round.members
                        }

                        NameTick {
                            required property pick view

                            objectName: "here-" + view.name
                            ticked: view.selected
                            drawing: ticked ? "check" : "plus"
                            text: view.name
                            onTapped: {
                                round.toggle(view.name);
                                nameField.clear();
                            }
                        }
                    }
                }
            }
            Part {
                DrawnTables {
                    draw: round
                }
            }
        }
    }
    SetupFooter {
        id: footer

        summary: round.problem || qsTr("%n here", "", round.here.length) + " · " + qsTr("%n table(s)", "", round.tables.length)
        action: qsTr("Start the round")
        ready: round.problem === ""
        onTapped: page.start()
    }
    Lazy {
        id: adding

        GameChooser {
            onChosen: name => round.addGame(name)
        }
    }
    Lazy {
        id: describing

        PlayableSheet {
            draw: round
        }
    }
}
