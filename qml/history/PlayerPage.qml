pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One person: their season, then their whole career, and what can be done to their name.
Page {
    id: page

    required property Season season
    required property seasonLine line
    readonly property string playerId: line.player.value ?? ""
    readonly property seasonStory story: season.storyOf(playerId)
    readonly property int size: Viewport.phone ? Theme.textSmall : Theme.textBody

    function giveName(name: string) {
        merging.name = name;
        if (people.taken(playerId, name))
            merging.open();
        else
            rename();
    }
    function rename() {
        people.rename(playerId, merging.name);
        navigator.back();
    }

    objectName: "player-page"
    overline: season.title
    title: line.player.name
    Component.onCompleted: career.grid = people.career(playerId)

    tools: Button {
        objectName: "their-games"
        kind: Button.Bare
        drawing: "history"
        text: qsTr("Games")
        onTapped: page.navigator.showHistory({ player: page.line.player })
    }

    component Part: ColumnBox {
        Box.alignment: Qt.AlignTop
        Box.preferredWidth: Theme.touch
        Box.fillHeight: false
        spacing: Theme.gap
    }

    People {
        id: people
        shell: page.navigator.shell
    }
    Scroller {
        anchors.fill: parent
        padding: Viewport.margin
        maximumWidth: Theme.pageWidth

        RowBox {
            visible: page.line.rank > 0
            spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

            Repeater {
                model: Rows {
                    source: page.season.columns
                }

                Card {
                    id: tile

                    required property pick view

                    Box.fillWidth: true
                    Box.fillHeight: true
                    Box.preferredWidth: Theme.touch
                    implicitHeight: words.implicitHeight + Theme.gapLarge

                    ColumnBox {
                        id: words
                        anchors.centerIn: parent
                        width: parent.width - Theme.gap
                        spacing: 0

                        Label {
                            objectName: "figure-" + tile.view.key
                            Box.fillWidth: true
                            text: page.line.figures[tile.view.key] ?? ""
                            size: Viewport.phone ? Theme.textLarge : Theme.textDisplay
                            strong: true
                            shrinks: true
                            horizontalAlignment: Text.AlignHCenter
                            color: Theme.cardInk
                        }
                        Label {
                            Box.fillWidth: true
                            text: Viewport.narrow ? tile.view.name : tile.view.detail
                            size: page.size
                            shrinks: true
                            horizontalAlignment: Text.AlignHCenter
                            color: Theme.cardSoftInk
                        }
                    }
                }
            }
        }
        GridBox {
            columns: Viewport.landscape && !Viewport.phone ? 2 : 1
            rowSpacing: Theme.gapMedium
            columnSpacing: Theme.gapMedium

            Part {
                visible: page.line.rank > 0

                Card {
                    objectName: "wins-chart"
                    Box.fillWidth: true
                    implicitHeight: Theme.touch * (Viewport.phone ? 5 : 8.5)
                    raised: false
                    Accessible.role: Accessible.Chart
                    Accessible.name: page.story.wins.title
                    Accessible.description: page.story.wins.figures()

                    ChartView {
                        anchors.fill: parent
                        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapLarge
                        chart: page.story.wins
                        textSize: page.size
                    }
                }
            }
            Part {
                Heading {
                    visible: rivals.visible
                    text: qsTr("Head to head")
                }
                GridCard {
                    id: rivals
                    objectName: "head-to-head"
                    visible: grid.rowCount > 0
                    grid: page.story.headToHead
                    size: page.size
                }
                Heading {
                    visible: career.visible
                    text: qsTr("Since their first game")
                }
                GridCard {
                    id: career
                    objectName: "career"
                    visible: grid.rowCount > 0
                    size: page.size
                }
            }
        }
        Flow {
            Box.fillWidth: true
            visible: !page.line.erased
            spacing: Theme.gap

            Button {
                objectName: "rename-player"
                drawing: "pencil"
                text: qsTr("Rename")
                onTapped: naming.ask(page.title)
            }
            Button {
                objectName: "merge-player"
                drawing: "swap"
                text: qsTr("Merge…")
                onTapped: {
                    other.candidates = people.allBut(page.playerId);
                    other.open();
                }
            }
            Button {
                objectName: "erase-player"
                drawing: "erase"
                text: qsTr("Erase this person")
                onTapped: {
                    people.findMentions(page.playerId);
                    erasing.open();
                }
            }
        }
    }

    EraseSheet {
        id: erasing
        people: people
        title: qsTr("Erase “%1”?").arg(page.title)
        onConfirmed: {
            people.erase(page.playerId);
            page.navigator.back();
        }
    }
    TextSheet {
        id: naming
        title: qsTr("Rename in every game")
        label: qsTr("Name")
        onSubmitted: text => {
            close();
            page.giveName(text);
        }
    }
    PickSheet {
        id: other
        title: qsTr("Who is “%1” really?").arg(page.title)
        explanation: qsTr("Those who shared a table with them are not listed.")
        onPicked: pick => page.giveName(pick.name)
    }
    ConfirmSheet {
        id: merging

        property string name: ""

        title: qsTr("Are these the same person?")
        explanation: qsTr("“%1” becomes “%2” in every game. This cannot be undone.").arg(page.title).arg(name)
        refusal: qsTr("No")
        action: qsTr("Merge")
        onConfirmed: page.rename()
    }
}
