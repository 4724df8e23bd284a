import QtQuick

// A Loader, which in Qt 6.4 cannot create the components of a file whose ComponentBehavior is Bound.
FocusScope {
    id: slot

    property Component component: null
    // Each component has its own.
    property var initialProperties: ({})
    property Item item: null
    property bool completed: false

    function replace() {
        if (item)
            discard(item);
        item = component ? component.createObject(slot, initialProperties) as Item : null;
        if (item) {
            item.anchors.fill = slot;
            item.focus = true;
        }
    }
    function discard(old: var) {
        old.visible = false;
        old.destroy();
    }

    onComponentChanged: {
        if (completed)
            replace();
    }
    Component.onCompleted: {
        completed = true;
        replace();
    }
}
