import QtQuick
import Croupier
import Croupier.App

// A rule as it was noted, or the invitation to note it.
Tappable {
    id: button

    required property string rule
    required property string invitation
    property int size: Theme.textBody
    property int maximumLineCount: 4

    Box.fillWidth: true
    horizontalPadding: Theme.gap
    verticalPadding: Theme.gapTiny
    radius: Theme.gap
    text: rule || invitation

    background: Rectangle {
        radius: button.radius
        color: Theme.none
        border.color: Theme.line
    }

    contentItem: RowBox {
        spacing: Theme.gap

        Paragraph {
            text: button.text
            size: button.rule === "" ? Math.min(button.size, Theme.textBody) : button.size
            strong: button.rule !== ""
            maximumLineCount: button.maximumLineCount
            mayElide: button.rule !== ""
            color: button.rule === "" ? Theme.cardSoftInk : Theme.cardInk
        }
        Drawing {
            visible: !button.frozenIn(button.parent)
            name: "pencil"
            size: Theme.iconSmall
            color: Theme.cardSoftInk
        }
    }
}
