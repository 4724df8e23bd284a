import QtQuick
import Croupier
import Croupier.App

// A tap bids for this player, or counters a banco. On a large tile, the word is a button of its own.
Tappable {
    id: button

    required property tileView view
    required property regleOffers tableOffers
    property bool small: false

    readonly property playerOffers offers: tableOffers.of(view.seat)
    readonly property offer invited: offers.propose.live ? offers.propose : offers.counter
    readonly property string invitation: invited.live && !frozenIn(parent) ? invited.text : ""
    readonly property string shortStatus: view.flag === "" ? view.status : qsTr("Old rule!")
    readonly property string shortDetail: Texts.joined([shortStatus, view.word + (view.unlisted ? " (?)" : "")], " · ") || invitation
    readonly property string aside: view.unlisted ? qsTr("unknown word") : view.wordEntry !== 0 ? invitation : ""
    readonly property string longDetail: Texts.joined([view.status, aside], " · ")

    signal wordTapped

    objectName: "seat-" + view.seat
    enabled: invitation !== "" || view.wordEntry !== 0
    text: Texts.joined([view.name, qsTr("%Ln chip(s)", "", view.chips), view.status, view.word, view.flag, invitation])

    background: TileCard {
        tile: button.view
    }

    TileFace {
        x: Theme.gapTiny
        y: Theme.gapTiny
        width: button.width - 2 * x
        tile: button.view
        small: button.small
        detail: button.small ? button.shortDetail : button.longDetail
    }
    RowBox {
        id: foot
        x: Theme.gapTiny
        y: button.height - height - Theme.gapTiny
        width: button.width - 2 * x
        height: Theme.touch
        visible: !button.small && button.enabled

        Button {
            objectName: "word-" + button.view.seat
            Box.fillWidth: true
            visible: button.view.wordEntry !== 0
            kind: button.view.out ? Button.Bare : button.view.flag === "" ? Button.Tinted : Button.Alarm
            radius: Theme.gap
            size: button.view.word === "" ? Theme.textBody : Theme.textLarge
            informs: button.view.word !== ""
            mayElide: true
            drawing: button.view.word === "" ? "pencil" : button.view.flag !== "" || button.view.unlisted ? "warning" : ""
            text: button.view.word || qsTr("Type the word")
            onTapped: button.wordTapped()
        }
        Label {
            Box.fillWidth: true
            visible: button.view.wordEntry === 0
            text: button.invitation
            size: Theme.textLarge
            strong: true
            shrinks: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardBrassInk
        }
    }
}
