pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Some rows of a category sheet, under each side's name and total.
Card {
    id: card

    required property openView view
    property int first: 0
    property int count: view.categories.length
    readonly property real headHeight: Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gapLarge
    readonly property real nameWidth: Theme.touch * (Viewport.phone ? 2.25 : 3.5)
    readonly property real room: width - nameWidth - Theme.gapTiny
    readonly property real cellWidth: Math.max(Theme.touch * (Viewport.phone ? 1 : 1.5), Math.floor(room / view.sides.length))
    readonly property real rowHeight: Math.max(Theme.touch, Math.min(Theme.touch * 1.75, Math.floor(rows.height / count)))

    signal cellTapped(int side, int row)

    implicitHeight: headHeight + count * Theme.touch + Theme.gapTiny

    ScrollList {
        x: card.nameWidth
        width: card.room
        height: card.headHeight
        orientation: ListView.Horizontal
        interactive: false
        clip: true
        contentX: columns.contentX

        model: Rows {
            source: card.view.sides
        }
        delegate: Column {
            id: head

            required property int index
            required property holderView view

            width: card.cellWidth

            Label {
                width: head.width
                height: card.headHeight * 0.45
                text: head.view.name
                size: Math.min(Theme.textBody, height * 0.7)
                strong: true
                mayElide: true
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignBottom
                color: head.view.plays ? Theme.cardInk : Theme.cardDimInk
            }
            Label {
                objectName: "total-" + (head.index + 1)
                width: head.width
                height: card.headHeight * 0.55
                text: head.view.figure
                size: height * 0.75
                strong: true
                shrinks: true
                mayElide: true
                minimumPixelSize: Theme.textFloor
                horizontalAlignment: Text.AlignHCenter
                color: head.view.place === 1 ? Theme.cardBrassInk : Theme.cardInk
            }
        }
    }
    ScrollArea {
        id: rows
        y: card.headHeight
        width: card.width
        height: card.height - y - Theme.gapTiny
        contentHeight: card.count * card.rowHeight
        interactive: contentHeight > height + 1
        clip: true

        Repeater {
            model: card.count

            Label {
                required property int index

                x: Theme.gap
                y: index * card.rowHeight
                width: card.nameWidth - Theme.gapMedium
                height: card.rowHeight
                text: card.view.categories[card.first + index]?.name ?? ""
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                mayElide: true
                wrapMode: Text.Wrap
                maximumLineCount: 2
                color: Theme.cardInk
            }
        }
        ScrollList {
            id: columns
            x: card.nameWidth
            width: card.room
            height: rows.contentHeight
            orientation: ListView.Horizontal
            interactive: contentWidth > width + 1
            clip: true
            model: card.view.sides.length

            delegate: Column {
                id: column

                required property int index

                Repeater {
                    model: card.count

                    SheetCell {
                        required property int index
                        readonly property int row: card.first + index
                        readonly property bool typed: card.view.categories[row]?.typed ?? false

                        objectName: `cell-${row + 1}-${column.index + 1}`
                        width: card.cellWidth
                        height: card.rowHeight
                        owner: Texts.joined([card.view.categories[row]?.name ?? "", card.view.sides[column.index]?.name ?? ""])
                        text: card.view.categories[row]?.cells[column.index] ?? ""
                        size: Viewport.phone ? Theme.textBody : Theme.textLarge
                        repeatable: false
                        drafted: typed && text === ""
                        filledItself: !typed
                        whyNot: typed ? "" : qsTr("This row is worked out from the others.")
                        onTapped: card.cellTapped(column.index, row)
                    }
                }
            }
        }
    }
}
