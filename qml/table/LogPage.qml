import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property Table table

    objectName: "log-page"
    overline: table.gameName
    title: qsTr("Log")

    Shortcut {
        enabled: page.visible
        sequence: "Ctrl+Z"
        onActivated: page.table.undo()
    }

    ColumnLayout {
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
            Layout.fillWidth: true
            Layout.fillHeight: true
            table: page.table
        }
    }
}
