pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The items of one of a kit's lists, and the way to add one.
GridBox {
    id: list

    required property list<pick> items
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
            required property pick view

            objectName: list.objectName + "-" + index
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            padding: Theme.gap
            leftPadding: picture.width + 2 * Theme.gap
            text: Texts.joined([view.name, view.detail])
            onTapped: list.chosen(index)

            background: Card {
                raised: false
            }

            Picture {
                id: picture
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                name: item.view.value
                size: Theme.touch
            }

            contentItem: ColumnBox {
                spacing: 0

                Paragraph {
                    text: item.view.name
                    strong: true
                    maximumLineCount: 2
                    mayElide: true
                    color: Theme.cardInk
                }
                Paragraph {
                    Box.fillHeight: true
                    text: item.view.detail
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
        Box.preferredWidth: Theme.touch
        drawing: "plus"
        text: list.addText
        onTapped: list.chosen(list.items.length)
    }
}
