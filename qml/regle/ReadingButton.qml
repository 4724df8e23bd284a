import QtQuick
import Croupier
import Croupier.App

// What the app has understood of a typed rule. One tap dismisses it, and another brings it back.
Tappable {
    id: button

    required property Table table
    // The entry that holds the rule.
    required property int entry
    property int size: Theme.textSmall
    readonly property regleOffers offers: table.offers
    readonly property offer offer: offers.checking(entry)
    readonly property bool checking: offer.name === "dismiss"

    objectName: offer.name + "-" + entry
    Box.fillWidth: true
    visible: offer.shown && !table.readOnly
    horizontalPadding: Theme.gap
    radius: Theme.gap
    text: offer.text + " " + offer.caption
    Accessible.description: checking ? qsTr("Stop checking this rule") : ""
    onTapped: table.take(offer)

    background: Rectangle {
        radius: button.radius
        color: button.checking ? Theme.cardShade : Theme.brass
    }
    contentItem: Note {
        text: button.text
        drawing: "book"
        size: button.size
        color: Theme.cardInk
        maximumLineCount: 3

        Drawing {
            visible: button.checking
            name: "close"
            size: Theme.iconSmall
            color: Theme.cardSoftInk
        }
    }
}
