import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// A centred column that scrolls when it has to, and keeps the focused control in sight.
ScrollArea {
    id: scroller

    default property alias items: column.data
    property alias spacing: column.spacing
    property real maximumWidth: width
    property real padding: 0
    property bool centred: false
    // Holds the players, who must all be in sight on a tablet. The layout tests check it.
    property bool holdsTheTable: false
    // Keeps the scroll bar off what it scrolls.
    property real gutter: 0
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        return ancestor === column;
    }
    function reveal(item: Item) {
        if (!holds(item))
            return;
        const top = item.mapToItem(contentItem, 0, 0).y;
        const wanted = Math.min(top, Math.max(contentY, top + item.height - height));
        contentY = Math.max(0, Math.min(wanted, contentHeight - height));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * padding
    interactive: contentHeight > height + 1
    clip: interactive
    flickableDirection: Flickable.VerticalFlick
    onFocusedChanged: reveal(focused)
    onHeightChanged: {
        // From the top, so that a field's place does not depend on the heights that came before.
        if (focused instanceof TextInput && holds(focused))
            contentY = 0;
        reveal(focused);
    }

    T.ScrollBar.vertical: ScrollHint {}

    Binding {
        target: scroller
        property: "gutter"
        delayed: true
        value: scroller.interactive ? Math.max(0, Theme.gap - scroller.padding) : 0
    }
    ColumnBox {
        id: column
        x: Math.round((scroller.width - scroller.gutter - width) / 2)
        y: scroller.padding + (scroller.centred ? Math.max(0, Math.round((scroller.height - scroller.contentHeight) / 2)) : 0)
        width: Math.min(scroller.maximumWidth, scroller.width - scroller.gutter - 2 * scroller.padding)
        spacing: Theme.gapMedium
    }
}
