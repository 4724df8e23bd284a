pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// After a game with paper money: only those whose notes are counted can win.
ColumnLayout {
    id: scene

    required property Desk desk

    signal skipped

    spacing: Theme.gap

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        maximumWidth: Theme.readingWidth
        centred: true

        Paragraph {
            text: qsTr("Tap each citizen, and enter the notes in their hand. Only those who are counted can win.")
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
        }
        GridLayout {
            columns: Viewport.low ? 3 : 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: scene.desk.citizens
                }

                WideButton {
                    required property int seat
                    required property string name
                    required property string cash

                    objectName: "count-" + seat
                    Layout.preferredWidth: Theme.touch
                    kind: cash === "" ? Button.Ivory : Button.Outline
                    mayElide: true
                    text: name
                    caption: cash || qsTr("to be counted")
                    onTapped: scene.desk.askAmount(qsTr("%1: the notes counted").arg(name), { do: "count", account: seat }, "amount")
                }
            }
        }
    }
    WideButton {
        objectName: "skip-counts"
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.sheetWidth
        text: qsTr("See the result without them")
        onTapped: scene.skipped()
    }
}
