pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The items of one of a kit's lists, and the way to add one.
GridLayout {
    id: list

    // Rows of title, detail and amount.
    required property var items
    required property string addText

    signal chosen(int index)

    columns: Math.max(1, Math.floor(width / (Theme.touch * 7)))
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    Repeater {
        model: Rows {
            source: list.items
        }

        WideButton {
            required property int index
            required property string title
            required property string detail
            required property string amount

            objectName: list.objectName + "-" + index
            Layout.preferredWidth: Theme.touch
            kind: Button.Ivory
            alignLeft: true
            mayElide: true
            text: Texts.joined([title, amount], " · ")
            caption: detail
            captionSize: Theme.textFloor
            onTapped: list.chosen(index)
        }
    }
    WideButton {
        objectName: list.objectName + "-add"
        Layout.preferredWidth: Theme.touch
        drawing: "plus"
        text: list.addText
        onTapped: list.chosen(list.items.length)
    }
}
