import QtQuick
import Croupier
import Croupier.App

// Shown after "Stop for today", with its reminder, until play goes on.
Rectangle {
    id: banner

    required property Table table
    property bool wanted: true

    Box.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * Theme.gapTiny
    visible: wanted && table.clocks.stopped && !table.finished && !Viewport.cramped
    color: Theme.cardLit

    RowBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Viewport.margin
        spacing: Theme.gap

        Paragraph {
            objectName: "stopped-note"
            text: banner.table.clocks.reminder || banner.table.note || qsTr("The clocks are stopped.")
            maximumLineCount: 2
            mayElide: true
            color: Theme.cardInk
        }
        Button {
            objectName: "resume-clocks"
            kind: Button.Baize
            drawing: "play"
            text: qsTr("Play on")
            onTapped: banner.table.clocks.resume()
        }
    }
}
