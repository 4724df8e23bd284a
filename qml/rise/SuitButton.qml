import QtQuick
import Croupier
import Croupier.App

// Picks a family. A tick and a brass edge mark the one that is picked.
Tappable {
    id: button

    required property baseView view
    property bool selected: false
    property bool labelled: true

    Box.fillWidth: true
    Box.preferredWidth: Theme.touch
    padding: labelled && !Viewport.low ? Theme.gap : Theme.gapTiny
    horizontalPadding: Theme.gapTiny
    opacity: enabled ? 1 : Theme.mutedOpacity
    text: view.name
    Accessible.checked: selected

    background: Card {
        raised: false
        color: button.selected ? Theme.cardLit : Theme.card
        edge: button.selected ? Theme.brass : Theme.cardEdge
        edgeWidth: button.selected ? Theme.strokeBold : Theme.stroke

        Drawing {
            x: parent.width - width - Theme.gapTiny
            y: Theme.gapTiny
            visible: button.selected
            name: "check"
            size: Theme.gapLarge
            color: Theme.cardInk
        }
    }

    contentItem: ColumnBox {
        spacing: 0

        Suit {
            Box.alignment: Qt.AlignCenter
            family: button.view.family
            size: Viewport.phone ? Theme.icon : Theme.iconLarge
        }
        Label {
            Box.fillWidth: true
            Box.preferredHeight: Math.ceil(size * Theme.proseLeading)
            visible: button.labelled
            text: button.view.name
            size: Theme.textSmall
            strong: true
            shrinks: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardInk
        }
    }
}
