pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The players' tiles. On a tablet they sit clockwise around the centre; on a phone they form a grid.
ScrollArea {
    id: ring

    required property list<tileView> tiles
    required property regleOffers offers

    readonly property bool holdsTheTable: true
    readonly property int count: tiles.length
    readonly property int half: Math.ceil(count / 2)
    readonly property bool inRows: !Viewport.phone && Viewport.landscape
    readonly property bool inColumns: !Viewport.phone && !Viewport.landscape
    readonly property int gap: Viewport.phone ? Theme.gapTiny + Theme.stroke : Theme.gapMedium
    readonly property int twoLines: Math.ceil((Theme.textBody + Theme.textSmall) * Theme.proseLeading)
    readonly property int smallHeight: Math.max(Theme.touch, twoLines + Theme.gapMedium)
    readonly property int largeHeight: Math.ceil((Theme.textTitle + Theme.textBody) * Theme.proseLeading) + Theme.touch + Theme.gapHuge

    readonly property int columns: inRows ? half : inColumns ? 2 : Math.max(2, Math.min(half, Math.floor(width / (Theme.touch * 2.8))))
    readonly property int rows: inRows ? 2 : Math.ceil(count / columns)
    readonly property real spareHeight: (height - (inRows ? Theme.touchLarge + gap : 0) - gap * (rows - 1) - Theme.strokeBold) / rows
    readonly property bool small: spareHeight < largeHeight || tileWidth < Theme.touch * 3.4
    // The scroll bar has a strip of its own.
    readonly property real room: width - (Viewport.phone && spareHeight < smallHeight ? Theme.gap : 0)
    readonly property int tileWidth: inColumns ? (width - 2 * gap) / 3 : Math.min(Theme.touch * 7, (room - gap * (columns - 1)) / columns)
    readonly property real tallestTile: small ? smallHeight * 2 : inRows ? Math.max(largeHeight, height * 0.24) : largeHeight * 1.5
    readonly property int tileHeight: Math.max(small ? smallHeight : 0, Math.min(spareHeight, tallestTile))

    // Where the clock and the pot go, on a tablet.
    readonly property point inset: inRows ? Qt.point(0, tileHeight + gap) : Qt.point(tileWidth + gap, 0)
    readonly property rect centre: Qt.rect(inset.x, inset.y, width - 2 * inset.x, height - 2 * inset.y)

    signal tileTapped(tileView tile)
    signal wordTapped(tileView tile)

    function placeOf(index: int): point {
        if (Viewport.phone)
            return Qt.point(index % columns * (tileWidth + gap), Math.floor(index / columns) * (tileHeight + gap));
        const first = index < half;
        const onSide = first ? half : count - half;
        const step = first ? index : count - 1 - index;
        const along = (length, room) => Math.round(Math.max(0, room - onSide * (length + gap) + gap) / 2 + step * (length + gap));
        if (inRows)
            return Qt.point(along(tileWidth, width), first ? 0 : height - tileHeight - Theme.strokeBold);
        return Qt.point(first ? width - tileWidth : 0, along(tileHeight, height));
    }

    objectName: "seats"
    contentHeight: Math.max(height, rows * (tileHeight + gap) - gap + Theme.strokeBold)
    interactive: contentHeight > height + 1
    clip: interactive

    T.ScrollBar.vertical: ScrollHint {}

    Repeater {
        model: Rows {
            source: ring.tiles
        }

        PlayerTile {
            required property int index
            readonly property point place: ring.placeOf(index)

            x: place.x
            y: place.y
            width: ring.tileWidth
            height: ring.tileHeight
            small: ring.small
            tableOffers: ring.offers
            onTapped: ring.tileTapped(view)
            onWordTapped: ring.wordTapped(view)
        }
    }
}
