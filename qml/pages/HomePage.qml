pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier

Page {
    id: page

    // Not before it is seen: a launch that goes straight to a table has no use for it yet.
    function fill() {
        if (!visible)
            return;
        navigator.shell.refreshLists();
        body.component = shelves;
    }

    objectName: "home"
    barVisible: false
    T.StackView.onActivating: Qt.callLater(page.fill) // qmllint disable

    Slot {
        id: body
        anchors.fill: parent
    }
    Component {
        id: shelves

        HomeShelves {
            navigator: page.navigator
        }
    }
}
