import QtQuick
import Croupier
import Croupier.App

// The card behind a player.
Card {
    required property tileView tile

    raised: !tile.out
    color: tile.out ? Theme.well : tile.leading ? Theme.cardLit : Theme.card
    edge: tile.out ? Theme.hairline : tile.leading ? Theme.brass : Theme.cardEdge
    edgeWidth: tile.leading ? Theme.strokeBold : Theme.stroke
}
