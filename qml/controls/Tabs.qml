pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A row of choices that scrolls sideways where it has to.
ScrollArea {
    id: tabs

    required property list<section> sections
    property int current: 0

    Box.fillWidth: true
    implicitHeight: row.height
    contentWidth: row.width
    clip: true
    flickableDirection: Flickable.HorizontalFlick

    Row {
        id: row
        spacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: tabs.sections
            }

            Choice {
                id: tab

                required property int index
                required property section view

                objectName: "tab-" + view.id
                width: implicitWidth
                drawing: ""
                text: view.title
                selected: index === tabs.current
                onTapped: {
                    tabs.current = index;
                    tabs.contentX = Math.max(0, Math.min(tab.x + (tab.width - tabs.width) / 2, tabs.contentWidth - tabs.width));
                }
            }
        }
    }
}
