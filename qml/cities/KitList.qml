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

        Tappable {
            id: item

            required property int index
            required property string title
            required property string detail
            required property string amount

            objectName: list.objectName + "-" + index
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.touch
            padding: Theme.gap
            horizontalPadding: Theme.gapMedium
            text: Texts.joined([title, amount, detail])
            onTapped: list.chosen(index)

            background: Card {
                raised: false
            }

            contentItem: ColumnLayout {
                spacing: 0

                Paragraph {
                    text: Texts.joined([item.title, item.amount], " · ")
                    strong: true
                    maximumLineCount: 2
                    mayElide: true
                    color: Theme.cardInk
                }
                Paragraph {
                    Layout.fillHeight: true
                    text: item.detail
                    size: Theme.textSmall
                    maximumLineCount: 4
                    mayElide: true
                    verticalAlignment: Text.AlignTop
                    color: Theme.cardSoftInk
                }
            }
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
