import QtQuick
import Croupier
import Croupier.App

// For a typed rule that plainly says what the builder can build: one tap has the dictionary check it.
Tappable {
    id: button

    required property Table table
    // The entry that holds the rule.
    required property int entry
    property int size: Theme.textSmall
    readonly property regleOffers offers: table.offers
    readonly property offer offer: offers.asBuilt(entry)

    objectName: "as-built-" + entry
    Box.fillWidth: true
    visible: offer.shown && !table.readOnly
    horizontalPadding: Theme.gap
    radius: Theme.gap
    text: offer.text + " " + offer.caption
    onTapped: table.take(offer)

    background: Rectangle {
        radius: button.radius
        color: Theme.brass
    }
    contentItem: Note {
        text: button.text
        drawing: "regle/blocks"
        size: button.size
        color: Theme.brassInk
        maximumLineCount: 2
    }
}
