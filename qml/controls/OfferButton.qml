import QtQuick
import Croupier
import Croupier.App

// Draws an offer. Its owner says what a tap does, which is most often `table.take(offer)`.
WideButton {
    required property offer offer

    objectName: offer.name
    visible: offer.shown
    enabled: offer.live || whyNot !== ""
    whyNot: offer.whyNot
    text: offer.text
    caption: offer.caption
}
