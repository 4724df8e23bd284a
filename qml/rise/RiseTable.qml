pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

GameView {
    id: game

    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    readonly property bool over: table.finished
    readonly property bool scoring: ending.on && !over

    prompt: scoring ? qsTr("End of round %1").arg(view.round) : ""
    reseat: offers.reseat
    stepsBack: scoring
    onOverChanged: ending.clear()
    onSteppedBack: (slot.item as ScoringScene).stepBack()

    menu: [
        MenuEntry {
            offer: game.offers.adjust
            drawing: "swap"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            offer: game.offers.dealer
            drawing: "rise/card"
            onTriggered: game.table.take(offer)
        },
        MenuEntry {
            offer: game.offers.opener
            drawing: "play"
            onTriggered: game.table.take(offer)
        },
        MenuEntry {
            name: "dealing"
            drawing: "book"
            text: qsTr("How to deal")
            onTriggered: dealing.open()
        }
    ]

    Draft {
        id: ending
        among: game.table.drafts
        name: "ending"
        about: game.view.scoredRounds
    }
    Slot {
        id: slot
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.margin
        focus: true
        component: game.table.finished ? result : game.scoring ? ceremony : play
    }
    Slides {
        table: game.table
        moves: game.view.slides
        stage: slot
        drawing: "rise/card"
    }

    Component {
        id: play

        PlayScene {
            table: game.table
            onScoringWanted: ending.on = true
            onSheetWanted: (scores.get() as Sheet).open()
        }
    }
    Component {
        id: ceremony

        ScoringScene {
            table: game.table
            onDismissed: ending.clear()
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator
            tieBreaks: [
                OfferButton {
                    offer: game.offers.extraRound
                    visible: offer.shown && !withheld
                    kind: Button.Ivory
                    onTapped: game.table.take(offer)
                },
                OfferButton {
                    offer: game.offers.nameWinner
                    visible: offer.shown && !withheld
                    kind: Button.Ivory
                    onTapped: game.table.take(offer)
                }
            ]

            ScoreSheet {
                table: game.table
            }
        }
    }

    Lazy {
        id: scores

        Sheet {
            title: qsTr("Score sheet")
            preferredWidth: Theme.readingWidth

            ScoreSheet {
                table: game.table
            }
        }
    }
    Sheet {
        id: dealing
        title: qsTr("How to deal")

        Paragraph {
            text: game.view.dealing
            lineHeight: Theme.proseLeading
        }
    }
}
