pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The four bases, the players, and the way to the end of the round.
GridLayout {
    id: scene

    required property Table table
    required property var view
    readonly property int count: view.tiles.length
    readonly property int gap: Viewport.phone ? Theme.gapTiny + Theme.stroke : Theme.gapMedium
    readonly property bool beside: Viewport.landscape && view.following

    signal scoringWanted
    signal sheetWanted

    columns: beside ? 2 : 1
    rowSpacing: gap
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    ColumnLayout {
        Layout.preferredWidth: Theme.touch * (Viewport.phone ? 6 : 9)
        Layout.preferredHeight: Theme.touch * 4
        Layout.minimumHeight: Theme.touch * 3
        visible: scene.view.following
        spacing: scene.gap

        RowLayout {
            Layout.fillHeight: false

            Paragraph {
                objectName: "cards-left"
                text: qsTr("%n card(s) left", "", scene.view.cardsLeft)
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
            }
            Label {
                visible: !scene.table.readOnly
                text: Viewport.phone ? qsTr("Tap to reinforce") : qsTr("Tap a base to reinforce it")
                size: Viewport.phone ? Theme.textFloor : Theme.textBody
                color: Theme.feltSoftInk
            }
        }
        RowLayout {
            spacing: 0

            Repeater {
                model: Rows {
                    source: scene.view.bases
                }

                BaseStack {
                    onTapped: scene.table.submit({ do: "reinforce", family: family })
                }
            }
        }
    }
    ColumnLayout {
        Layout.preferredWidth: Theme.touch * 5
        Layout.fillHeight: !scene.view.following || scene.beside
        spacing: Viewport.low ? Theme.strokeBold : scene.gap

        Note {
            objectName: "lost-track"
            text: scene.view.lostTrack ? qsTr("The piles are not followed this round. Count them at the end.") : ""
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.feltBrassInk
        }
        GridLayout {
            id: tiles
            Layout.preferredHeight: scene.beside ? 0 : Math.ceil(scene.count / columns) * (Viewport.phone ? Theme.touchLarge + Theme.gapTiny : Theme.touch * 2.5)
            columns: scene.beside || Viewport.narrow ? 1 : scene.count === 3 ? 3 : 2
            rowSpacing: Viewport.low ? Theme.stroke * 2 : scene.gap
            columnSpacing: scene.gap

            Repeater {
                model: Rows {
                    source: scene.view.tiles
                }

                ScoreTile {
                    hasPowers: scene.view.powers.length > 0
                    onTapped: scene.view.following ? trickSheet.ask(seat) : scene.table.submit({ do: "trick", player: seat })
                    onPowerWanted: powerSheet.ask(seat)
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: scene.gap

            WideButton {
                objectName: "score-sheet"
                browses: true
                text: qsTr("Scores")
                caption: Viewport.phone ? scene.table.stage : ""
                onTapped: scene.sheetWanted()
            }
            WideButton {
                objectName: "end-round"
                kind: scene.view.following && scene.view.cardsLeft === 0 ? Button.Brass : Button.Outline
                text: qsTr("End of round")
                onTapped: scene.scoringWanted()
            }
        }
    }

    TrickSheet {
        id: trickSheet
        table: scene.table
        view: scene.view
    }
    PowerSheet {
        id: powerSheet
        table: scene.table
        view: scene.view
    }
}
