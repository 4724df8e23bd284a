pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The standings, the ways to play on, and the sheet, whose cells can still be corrected.
ResultView {
    id: result

    readonly property openView view: table.view
    readonly property openOffers offers: table.offers

    signal pastTapped(int round, int side)
    signal cellTapped(int side, int row)

    tieBreaks: [
        OfferButton {
            offer: result.offers.extraRound
            visible: offer.shown && !withheld
            kind: Button.Ivory
            onTapped: result.table.take(offer)
        },
        OfferButton {
            offer: result.offers.setTarget
            visible: offer.shown && !withheld
            onTapped: result.table.editor.compose(offer)
        }
    ]

    Button {
        objectName: "correct-result"
        visible: result.view.resultEntry > 0 && !result.table.readOnly
        drawing: "pencil"
        text: qsTr("Correct the result")
        onTapped: result.navigator.showOverHome("../open/OpenPast.qml", { correcting: result.table.gameId })
    }
    GridCard {
        objectName: "settlement"
        visible: grid.rowCount > 0
        grid: result.view.settlement
    }
    RoundsSheet {
        Box.fillWidth: true
        visible: result.view.rounds > 0
        view: result.view
        onPastTapped: (round, side) => result.pastTapped(round, side)
    }
    CategoryCard {
        Box.fillWidth: true
        visible: count > 0
        view: result.view
        onCellTapped: (side, row) => result.cellTapped(side, row)
    }
}
