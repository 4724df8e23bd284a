pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The four bases, the players, and the way to the end of the round.
GridBox {
    id: scene

    required property Table table
    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    readonly property int count: view.tiles.length
    readonly property int gap: Viewport.phone ? Theme.gapTiny + Theme.stroke : Theme.gapMedium
    readonly property bool beside: Viewport.landscape && view.following
    readonly property real tileHeight: Viewport.phone ? Theme.touchLarge + Theme.gapTiny : Theme.touch * 2.5

    signal scoringWanted
    signal sheetWanted

    columns: beside ? 2 : 1
    rowSpacing: gap
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    ColumnBox {
        Box.preferredWidth: Theme.touch * (Viewport.phone ? 6 : 9)
        Box.preferredHeight: Theme.touch * 4
        Box.minimumHeight: Theme.touch * 3
        visible: scene.view.following
        spacing: scene.gap

        RowBox {
            Box.fillHeight: false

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
        RowBox {
            spacing: 0

            Repeater {
                model: Rows {
                    source: scene.view.bases
                }

                BaseStack {
                    onTapped: scene.table.take(scene.offers.reinforce.given(view.family))
                }
            }
        }
    }
    ColumnBox {
        Box.preferredWidth: Theme.touch * (Viewport.phone ? 5 : 6.5)
        Box.fillHeight: !scene.view.following || scene.beside
        spacing: Viewport.low ? Theme.strokeBold : scene.gap

        Note {
            objectName: "lost-track"
            text: scene.view.lostTrack ? qsTr("The piles are not followed this round. Count them at the end.") : ""
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.feltBrassInk
        }
        GridBox {
            id: tiles
            Box.preferredHeight: scene.beside ? 0 : Math.ceil(scene.count / columns) * scene.tileHeight
            columns: scene.beside || Viewport.narrow ? 1 : scene.count === 3 ? 3 : 2
            rowSpacing: Viewport.low ? Theme.stroke * 2 : scene.gap
            columnSpacing: scene.gap

            Repeater {
                model: Rows {
                    source: scene.view.tiles
                }

                ScoreTile {
                    hasPowers: scene.offers.powers.length > 0
                    onTapped: scene.view.following ? trickSheet.ask(view.seat) : scene.table.take(scene.offers.trick.given(view.seat))
                    onPowerWanted: powerSheet.ask(view.seat)
                }
            }
        }
        RowBox {
            Box.fillHeight: false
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
                visible: !withheld
                kind: scene.view.following && scene.view.cardsLeft === 0 ? Button.Brass : Button.Outline
                text: qsTr("End of round")
                onTapped: scene.scoringWanted()
            }
        }
    }

    TrickSheet {
        id: trickSheet
        table: scene.table
    }
    PowerSheet {
        id: powerSheet
        table: scene.table
    }
}
