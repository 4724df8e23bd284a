import QtQuick
import Croupier
import Croupier.App

// Picks a family. A tick and a brass edge mark the one that is picked.
Tappable {
    id: button

    required property string family
    required property string name
    property bool selected: false
    property bool labelled: true

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch
    padding: labelled && !Viewport.low ? Theme.gap : Theme.gapTiny
    horizontalPadding: Theme.gapTiny
    opacity: enabled ? 1 : Theme.disabledOpacity
    text: name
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

    contentItem: ColumnLayout {
        spacing: 0

        Suit {
            Layout.alignment: Qt.AlignCenter
            family: button.family
            size: Viewport.phone ? Theme.icon : Theme.iconLarge
        }
        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.ceil(size * Theme.proseLeading)
            visible: button.labelled
            text: button.name
            size: Theme.textSmall
            strong: true
            shrinks: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardInk
        }
    }
}
