import QtQuick
import Croupier
import Croupier.App

// The latest entry, which opens the log, beside the Undo that would take it back.
Rectangle {
    id: bar

    required property Table table
    // The latest entry holds something that the whole table should hear, and for a moment lights the bar.
    property string news: ""

    signal logWanted

    Box.fillWidth: true
    implicitHeight: Theme.touch + (Viewport.low ? 0 : Viewport.narrow ? Theme.gap : Theme.gapLarge)
    color: Theme.rail

    Connections {
        target: bar.table

        function onAnnounced(news: string) {
            bar.news = news;
            fading.restart();
        }
        function onAccepted() {
            bar.news = "";
        }
    }
    Timer {
        id: fading
        interval: Theme.newsTime
        onTriggered: bar.news = ""
    }
    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Viewport.phone ? 0 : Theme.gap
        anchors.rightMargin: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
        spacing: Viewport.phone ? 0 : Theme.gap

        Tappable {
            objectName: "log"
            Box.fillWidth: true
            Box.fillHeight: true
            horizontalPadding: Theme.gap
            text: qsTr("Log") + ", " + latest.text
            onTapped: bar.logWanted()

            background: Rectangle {
                objectName: "news"

                readonly property string text: bar.news

                visible: bar.news !== ""
                radius: Theme.gap
                color: Theme.brass
                Accessible.role: Accessible.AlertMessage
                Accessible.name: bar.news
            }
            contentItem: RowBox {
                spacing: Viewport.phone ? Theme.gap : Theme.gapMedium

                Drawing {
                    name: bar.news === "" ? "log" : "flag"
                    color: bar.news === "" ? Theme.feltBrassInk : Theme.brassInk
                }
                Heading {
                    Box.fillWidth: false
                    visible: !Viewport.phone && bar.news === ""
                    text: qsTr("Log")
                }
                Paragraph {
                    id: latest
                    objectName: "latest"
                    Box.preferredHeight: Theme.touch
                    text: bar.table.latest || qsTr("No entry yet")
                    size: Viewport.phone ? Theme.textSmall : Theme.textBody
                    strong: bar.news !== ""
                    color: bar.news === "" ? Theme.feltInk : Theme.brassInk
                    maximumLineCount: 3
                    fontSizeMode: Text.Fit
                    mayElide: true
                }
            }
        }
        IconButton {
            objectName: "redo"
            visible: bar.table.redoable !== ""
            drawing: "redo"
            text: qsTr("Redo: %1").arg(bar.table.redoable)
            onTapped: bar.table.redo()
        }
        Button {
            objectName: "undo"
            Box.preferredWidth: Theme.touch * (Viewport.narrow ? 2.75 : 3.75)
            Box.preferredHeight: Theme.touch
            horizontalPadding: Theme.gap
            enabled: bar.table.latest !== ""
            drawing: "undo"
            text: qsTr("Undo")
            caption: bar.table.undoName
            Accessible.name: enabled ? qsTr("Undo: %1").arg(bar.table.latest) : text
            onTapped: bar.table.undo()
        }
    }
}
