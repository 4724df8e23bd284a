pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The end of a round. No contract is asked for until the count is settled.
ColumnBox {
    id: scene

    required property Table table
    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    readonly property scoring scoring: offers.scoring(count.texts, contracts.texts)
    readonly property bool revealing: settled.on

    signal dismissed

    function stepBack() {
        if (revealing)
            settled.clear();
        else
            dismissed();
    }

    // Undoing a round's end finds them again.
    component OfTheRound: Draft {
        among: scene.table.drafts
        about: scene.view.scoredRounds
    }

    spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

    OfTheRound {
        id: count
        name: "count"
    }
    OfTheRound {
        id: contracts
        name: "contracts"
    }
    // A count that changes has to be looked at again.
    OfTheRound {
        id: settled
        name: "settled"
        about: `${scene.view.scoredRounds} ${scene.scoring.miscount} ${Array.from(scene.scoring.piles).map(pile => pile.cards)}`
    }
    Scroller {
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        maximumWidth: Theme.pageWidth - Theme.touch * 3
        centred: !Viewport.phone
        holdsTheTable: true

        CountStep {
            id: counting
            visible: !scene.revealing
            table: scene.table
            scoring: scene.scoring
            onCounted: (family, cards) => count.texts = scene.scoring.countWith(family, cards)
        }
        RevealStep {
            visible: scene.revealing
            scoring: scene.scoring
            onRevealed: (seat, family) => contracts.texts = scene.scoring.contractsWith(seat, family)
        }
    }
    Paragraph {
        objectName: "count-verdict"
        visible: !scene.revealing
        text: scene.scoring.verdict
        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
        strong: true
        horizontalAlignment: Text.AlignHCenter
        color: scene.scoring.miscount ? Theme.feltAlarmInk : Theme.feltInk
    }
    RowBox {
        Box.alignment: Qt.AlignHCenter
        Box.maximumWidth: Theme.readingWidth
        Box.fillHeight: false
        spacing: Theme.gap

        WideButton {
            objectName: "scoring-back"
            text: scene.revealing ? qsTr("Count again") : qsTr("Keep playing")
            onTapped: {
                if (!scene.revealing)
                    count.clear();
                scene.stepBack();
            }
        }
        WideButton {
            objectName: "count-piles"
            visible: !scene.scoring.counted
            kind: Button.Brass
            text: qsTr("Count the piles")
            onTapped: counting.countNext()
        }
        WideButton {
            objectName: "reveal"
            visible: scene.scoring.counted && !scene.revealing
            kind: scene.scoring.miscount ? Button.Alarm : Button.Brass
            text: scene.scoring.miscount ? qsTr("Accept this count") : qsTr("Rank and reveal")
            onTapped: settled.on = true
        }
        OfferButton {
            offer: scene.scoring.offer
            visible: scene.scoring.counted && scene.revealing
            kind: Button.Brass
            onTapped: {
                if (scene.table.take(offer)) {
                    settled.clear();
                    scene.dismissed();
                }
            }
        }
    }
}
