import QtQuick
import Croupier
import Croupier.App

// Draws an offer. Its owner says what a tap does, which is most often `table.take(offer)`.
WideButton {
    required property offer offer
    // Laying out the words of ten players' hidden buttons would take most of a frame.
    readonly property bool worded: offer.shown || visible

    objectName: offer.name
    visible: offer.shown
    enabled: offer.live || whyNot !== ""
    whyNot: offer.whyNot
    text: worded ? offer.text : ""
    caption: worded ? offer.caption : ""
}
