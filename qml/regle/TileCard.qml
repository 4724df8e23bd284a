import QtQuick
import Croupier

// The card behind a player: "idle", "leading" or "out".
Card {
    required property string look

    raised: look !== "out"
    color: look === "out" ? Theme.well : look === "leading" ? Theme.cardLit : Theme.card
    edge: look === "out" ? Theme.hairline : look === "leading" ? Theme.brass : Theme.cardEdge
    edgeWidth: look === "leading" ? Theme.strokeBold : Theme.stroke
}
