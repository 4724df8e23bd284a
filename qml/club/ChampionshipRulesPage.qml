pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A championship's name, dates, games and points.
Page {
    id: page

    // Without one, it makes a new one.
    property OpenChampionship championship: null
    readonly property OpenChampionship rules: championship ?? fresh

    function conclude() {
        const navigator = page.navigator;
        const isNew = championship === null;
        if (nameField.value() !== rules.name && !rules.rename(nameField.text))
            return;
        const id = rules.keep();
        navigator.back();
        if (isNew && id !== "")
            navigator.show("../club/ChampionshipPage.qml", { championshipId: id });
    }

    objectName: "championship-rules-page"
    overline: qsTr("Championship")
    title: championship ? qsTr("Rules") : qsTr("New championship")
    barVisible: !Viewport.cramped || !Viewport.phone
    Component.onCompleted: nameField.text = rules.name

    tools: IconButton {
        objectName: "delete-championship"
        visible: page.championship !== null
        drawing: "bin"
        text: qsTr("Delete the championship")
        onTapped: deleting.open()
    }

    component Part: ColumnBox {
        Box.alignment: Qt.AlignTop
        Box.preferredWidth: Theme.touch
        Box.fillHeight: false
        spacing: Theme.gap
    }

    OpenChampionship {
        id: fresh

        shell: page.navigator.shell
    }
    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: Theme.pageWidth

        GridBox {
            columns: Viewport.landscape && !Viewport.phone ? 2 : 1
            columnSpacing: Theme.gapHuge
            rowSpacing: Theme.gapLarge

            Part {
                Field {
                    id: nameField

                    objectName: "championship-name"
                    Box.fillWidth: true
                    label: qsTr("Name")
                    onSubmitted: focus = false
                    onTextChanged: {
                        if (text.trim() !== "" && text.trim() !== page.rules.name)
                            page.rules.rename(text);
                    }
                }
                Heading {
                    text: qsTr("First day, and last")
                }
                DayField {
                    day: page.rules.firstDay
                    today: page.navigator.shell.platform.today()
                    steered: true
                    onWanted: day => page.rules.setDays(day, page.rules.lastDay)
                }
                DayField {
                    day: page.rules.lastDay
                    today: page.navigator.shell.platform.today()
                    steered: true
                    onWanted: day => page.rules.setDays(page.rules.firstDay, day)
                }
                Heading {
                    text: page.rules.games.length === 0 ? qsTr("Every game counts") : qsTr("Only these games count")
                }
                Flow {
                    Box.fillWidth: true
                    spacing: Theme.gap

                    Repeater {
                        model: Rows {
                            source: page.rules.games
                        }

                        Choice {
                            required property pick view

                            objectName: "counted-" + view.key
                            selected: true
                            text: view.name
                            Accessible.role: Accessible.CheckBox
                            onTapped: page.rules.removeGame(view.key)
                        }
                    }
                    Button {
                        objectName: "add-game"
                        drawing: "plus"
                        text: page.rules.games.length === 0 ? qsTr("Only some games…") : qsTr("Add a game")
                        onTapped: (adding.get() as GameChooser).ask(page.rules.gameChoices())
                    }
                }
            }
            Part {
                Heading {
                    text: qsTr("Points by place")
                }
                Repeater {
                    model: Rows {
                        source: page.rules.scales
                    }

                    WideButton {
                        required property scaleLine view

                        objectName: "scale-" + view.players
                        kind: Button.Ivory
                        alignLeft: true
                        mayElide: true
                        drawing: "pencil"
                        text: view.title
                        caption: view.text
                        onTapped: (scaling.get() as ScaleSheet).ask(view.players)
                    }
                }
                WideButton {
                    objectName: "add-scale"
                    drawing: "plus"
                    text: qsTr("Points for one size of table…")
                    onTapped: (sizing.get() as KeypadSheet).ask("")
                }
                Heading {
                    text: qsTr("Equals and teammates")
                }
                EitherOr {
                    names: ["ties-share", "ties-keep"]
                    texts: [qsTr("Share the points"), qsTr("Get the best")]
                    second: !page.rules.tiesShare
                    onWanted: second => page.rules.tiesShare = !second
                }
                StepperRow {
                    name: "best"
                    label: qsTr("Best results that count")
                    value: page.rules.best
                    filled: value > 0
                    blank: qsTr("All")
                    max: 999
                    onWanted: value => page.rules.best = value === 0 && !filled ? 1 : value
                }
                StepperRow {
                    name: "fewest"
                    label: qsTr("Games needed to be ranked")
                    value: Math.max(1, page.rules.fewest)
                    min: 1
                    max: 999
                    onWanted: value => page.rules.fewest = value
                }
            }
        }
    }
    SetupFooter {
        id: footer

        action: qsTr("Done")
        onTapped: page.conclude()
    }
    Lazy {
        id: adding

        GameChooser {
            onChosen: name => page.rules.addGame(name)
        }
    }
    Lazy {
        id: sizing

        KeypadSheet {
            title: qsTr("How many players?")
            min: 2
            max: 30
            onPicked: value => {
                page.rules.setScaled(value, true);
                (scaling.get() as ScaleSheet).ask(value);
            }
        }
    }
    Lazy {
        id: scaling

        ScaleSheet {
            championship: page.rules
        }
    }
    ConfirmSheet {
        id: deleting

        title: qsTr("Delete this championship?")
        explanation: qsTr("Only its rules go. Its games stay.")
        action: qsTr("Delete")
        onConfirmed: {
            page.rules.remove();
            page.navigator.home();
        }
    }
}
