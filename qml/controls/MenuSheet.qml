pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A sheet of MenuEntry lines.
Sheet {
    id: menu

    // The first list, if any, goes before the second.
    property var ownEntries: []
    property list<MenuEntry> entries
    property Form form: null

    Component {
        id: line

        WideButton {
            required property MenuEntry modelData

            objectName: "menu-" + modelData.name
            Layout.preferredWidth: Theme.touch
            visible: modelData.visible
            alignLeft: true
            enabled: modelData.enabled
            drawing: modelData.drawing
            text: modelData.text
            onTapped: {
                menu.close();
                modelData.triggered();
            }
        }
    }

    FormView {
        form: menu.form
    }
    GridLayout {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: menu.ownEntries
            delegate: line
        }
        Repeater {
            model: menu.entries
            delegate: line
        }
    }
}
