pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A game that was played without Croupier, entered as just its result.
Page {
    id: page

    // The id of the stored result that it corrects, if any.
    property string correcting: ""
    // Or that of a table at which nothing was entered, whose result it is.
    property string tableId: ""
    // What follows once the name that is typed has been added.
    property bool saving: false
    property bool anotherWanted: false

    function addTyped(thenSave: bool) {
        saving = thenSave;
        if (nameField.value().trim() !== "")
            nameCheck.take(nameField.text, draft.roster, draft.names);
        else if (thenSave)
            conclude();
    }
    function submit(another: bool) {
        anotherWanted = another;
        addTyped(true);
    }
    function conclude() {
        if (draft.spent && !anotherWanted)
            navigator.back();
        else if (draft.blank && draft.problem === "")
            (doubt.get() as ConfirmSheet).open();
        else
            store(anotherWanted);
    }
    function store(another: bool) {
        const news = qsTr("Result saved.") + " " + draft.verdict;
        const navigator = page.navigator;
        const leaves = !another && correcting === "";
        if (!draft.save(date.day))
            return;
        if (leaves)
            navigator.back();
        navigator.announced(news);
    }

    objectName: "past-result"
    overline: tableId === "" ? qsTr("Past games") : draft.gameName
    title: correcting === "" ? qsTr("Enter a result") : qsTr("Correct the result")
    barVisible: !Viewport.cramped || !Viewport.phone
    Component.onCompleted: {
        if (correcting + tableId === "")
            return;
        date.day = draft.correct(correcting + tableId);
        gameField.text = draft.gameName;
    }

    component Way: Choice {
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        horizontalPadding: Theme.gapTiny
    }
    component Part: ColumnBox {
        Box.alignment: Qt.AlignTop
        Box.preferredWidth: Theme.touch
        Box.fillHeight: false
        spacing: Theme.gap
    }

    ResultDraft {
        id: draft
        shell: page.navigator.shell
        gameName: gameField.text
        typed: nameField.text
        onChanged: page.navigator.satisfied()
    }

    NameCheck {
        id: nameCheck
        onSettled: {
            if (!draft.add(names))
                return;
            nameField.clear();
            if (page.saving)
                page.conclude();
        }
    }

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: page.tableId === "" ? Theme.pageWidth : Theme.readingWidth

        GridBox {
            columns: Viewport.landscape && page.tableId === "" ? 2 : 1
            columnSpacing: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
            rowSpacing: Theme.gapLarge

            Part {
                visible: page.tableId === ""

                DayField {
                    id: date
                    today: page.navigator.shell.platform.today()
                }
                Field {
                    id: gameField
                    objectName: "result-game"
                    Box.fillWidth: true
                    label: qsTr("Which game?")
                    onSubmitted: focus = false
                }
                PastChoices {
                    prefix: "game-"
                    picks: draft.games
                    onPicked: name => {
                        gameField.focus = false;
                        gameField.text = name;
                    }
                }
                Field {
                    id: nameField
                    objectName: "name"
                    Box.fillWidth: true
                    Box.topMargin: Theme.gap
                    label: qsTr("Who played?")
                    actionText: qsTr("Add")
                    actionDrawing: "plus"
                    inputMethodHints: Qt.ImhNoPredictiveText
                    onSubmitted: text => {
                        if (text.trim() === "")
                            focus = !activeFocus;
                        page.addTyped(false);
                    }
                }
                PastChoices {
                    prefix: "roster-"
                    picks: draft.people
                    onPicked: name => {
                        nameField.clear();
                        draft.toggle(name);
                    }
                }
            }
            Part {
                Heading {
                    text: qsTr("Who won?")
                }
                Paragraph {
                    text: {
                        if (lines.count === 0)
                            return qsTr("The players will be listed here.");
                        return draft.inOrder ? qsTr("To change the order, tap the first, then the second, and so on.")
                                             : qsTr("Tap the winners, or give scores and they follow.");
                    }
                    color: Theme.feltSoftInk
                }
                Repeater {
                    id: lines

                    model: Rows {
                        source: draft.lines
                    }

                    PastLine {
                        hasTeam: draft.inTeams
                        onTapped: draft.inOrder ? draft.placeNext(index) : draft.toggleWinner(index)
                        onTeamTapped: draft.changeTeam(index)
                        onScoreWanted: (scores.get() as PastScoreSheet).ask(index)
                    }
                }
                RowBox {
                    visible: lines.count > 1

                    Way {
                        objectName: "in-order"
                        selected: draft.inOrder
                        text: qsTr("In this order")
                        onTapped: draft.inOrder = !draft.inOrder
                    }
                    Way {
                        objectName: "in-teams"
                        selected: draft.inTeams
                        text: qsTr("In teams")
                        onTapped: draft.inTeams = !draft.inTeams
                    }
                }
                EitherOr {
                    visible: lines.count > 1 && !draft.inOrder
                    names: ["highest-wins", "lowest-wins"]
                    texts: [qsTr("Highest wins"), qsTr("Lowest wins")]
                    second: draft.lowestWins
                    onWanted: second => draft.lowestWins = second
                }
            }
        }
    }

    Lazy {
        id: scores

        PastScoreSheet {
            result: draft
        }
    }
    Lazy {
        id: doubt

        ConfirmSheet {
            title: qsTr("Did nobody win?")
            explanation: qsTr("No winner is tapped and no score is given, so this would count as a loss for everybody.")
            refusal: qsTr("Say who won")
            action: qsTr("Nobody won")
            onConfirmed: page.store(page.anotherWanted)
        }
    }

    Rectangle {
        id: footer
        anchors.bottom: parent.bottom
        width: parent.width
        height: visible ? buttons.implicitHeight + 2 * (Viewport.low ? Theme.gapTiny : Theme.gap) : 0
        visible: page.barVisible
        color: Theme.rail

        RowBox {
            id: buttons
            anchors.centerIn: parent
            width: Math.min(Theme.readingWidth, parent.width - 2 * Theme.gapMedium)

            WideButton {
                objectName: "save-and-next"
                visible: page.correcting + page.tableId === ""
                Box.preferredWidth: Theme.touch
                whyNot: save.whyNot
                text: qsTr("Save")
                caption: qsTr("and enter another")
                onTapped: page.submit(true)
            }
            WideButton {
                id: save
                objectName: "save-result"
                Box.preferredWidth: Theme.touch
                kind: Button.Brass
                whyNot: nameField.text === "" ? draft.problem : ""
                text: draft.spent && nameField.text === "" ? qsTr("Done") : qsTr("Save")
                onTapped: page.submit(false)
            }
        }
    }
}
