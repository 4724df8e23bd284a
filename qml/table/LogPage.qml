import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property Table table

    objectName: "log-page"
    overline: table?.gameName ?? ""
    title: qsTr("Log")

    Shortcut {
        enabled: page.visible
        sequence: "Ctrl+Z"
        onActivated: page.table.undo()
    }

    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth, parent.width - Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        Paragraph {
            text: lines.count === 0 ? qsTr("No entry yet") : qsTr("Tap a line to correct it or take it back.")
            size: Theme.textSmall
            color: Theme.feltSoftInk
        }
        LogList {
            id: lines
            Box.fillWidth: true
            Box.fillHeight: true
            table: page.table
        }
    }
}
