pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A sheet of MenuEntry lines.
Sheet {
    id: menu

    // They go before `entries`. A list<MenuEntry> could not follow a list that belongs to another object.
    property var ownEntries: []
    property list<MenuEntry> entries
    property Form form: null

    Component {
        id: line

        WideButton {
            required property MenuEntry modelData

            objectName: "menu-" + modelData.name
            Box.preferredWidth: Theme.touch
            visible: modelData.visible
            alignLeft: true
            enabled: modelData.enabled || whyNot !== ""
            whyNot: modelData.enabled ? "" : modelData.offer.whyNot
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
    GridBox {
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
