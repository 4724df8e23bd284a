import QtQuick
import Croupier
import Croupier.App

// A tap bids for this player, or counters a banco. On a large tile, the word is a button of its own.
Tappable {
    id: tile

    required property int seat
    required property string name
    required property int chips
    required property int stake
    required property string word
    required property int wordEntry
    // Its word fits an earlier winning rule.
    required property string flag
    required property string look
    required property string status
    required property int lowestStake
    required property bool canPropose
    required property bool canCounter
    property bool small: false

    readonly property string offer: canPropose ? qsTr("Bid %L1?").arg(lowestStake) : canCounter ? qsTr("Counter?") : ""

    signal wordTapped

    objectName: "seat-" + seat
    enabled: offer !== "" || wordEntry !== 0
    text: Texts.joined([name, qsTr("%Ln chip(s)", "", chips), status, word, flag, offer])

    background: TileCard {
        look: tile.look
    }

    TileFace {
        x: tile.small ? Theme.gap : Theme.gapMedium
        y: Math.round((tile.height - (foot.visible ? foot.height + Theme.gapTiny : 0) - height) / 2)
        width: tile.width - 2 * x
        seat: tile.seat
        name: tile.name
        chips: tile.chips
        stake: tile.stake
        out: tile.look === "out"
        small: tile.small
        detail: tile.small ? Texts.joined([tile.flag === "" ? tile.status : qsTr("Old rule!"), tile.word], " · ") || tile.offer : Texts.joined([tile.status, tile.wordEntry !== 0 ? tile.offer : ""], " · ")
    }
    RowLayout {
        id: foot
        x: Theme.gapTiny
        y: tile.height - height - Theme.gapTiny
        width: tile.width - 2 * x
        height: Theme.touch
        visible: !tile.small && tile.enabled

        Button {
            objectName: "word-" + tile.seat
            Layout.fillWidth: true
            visible: tile.wordEntry !== 0
            kind: tile.look === "out" ? Button.Bare : tile.flag === "" ? Button.Tinted : Button.Alarm
            radius: Theme.gap
            size: tile.word === "" ? Theme.textBody : Theme.textLarge
            informs: tile.word !== ""
            mayElide: true
            drawing: tile.word === "" ? "pencil" : tile.flag === "" ? "" : "warning"
            text: tile.word || qsTr("Type the word")
            onTapped: tile.wordTapped()
        }
        Label {
            Layout.fillWidth: true
            visible: tile.wordEntry === 0
            text: tile.offer
            strong: true
            shrinks: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardBrassInk
        }
    }
}
