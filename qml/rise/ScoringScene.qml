import QtQuick
import Croupier
import Croupier.App

// The end of a round. No contract is asked for until the count is settled.
ColumnBox {
    id: scene

    required property Table table
    // The piles as they were counted at the table; empty for as long as the followed piles stand.
    required property list<int> count
    property list<string> contracts
    property bool revealing: false
    readonly property riseOffers offers: table.offers
    readonly property scoring scoring: offers.scoring(count, contracts)

    signal recounted(string family, int cards)
    signal dismissed

    spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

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
            onCounted: (family, cards) => scene.recounted(family, cards)
        }
        RevealStep {
            visible: scene.revealing
            scoring: scene.scoring
            onRevealed: (seat, family) => scene.contracts = scene.scoring.contractsWith(seat, family)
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
            onTapped: scene.revealing ? scene.revealing = false : scene.dismissed()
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
            onTapped: scene.revealing = true
        }
        OfferButton {
            offer: scene.scoring.offer
            visible: scene.scoring.counted && scene.revealing
            kind: Button.Brass
            onTapped: scene.table.take(offer)
        }
    }
}
