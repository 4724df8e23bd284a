import QtQuick
import Croupier.App

QtObject {
    // If it stands for one, it has its name and its text.
    property offer offer
    property string name: offer.name
    property string text: offer.text
    property string drawing: ""
    property bool enabled: offer.live || !offer.shown
    property bool visible: true

    signal triggered
}
