pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What is to be read aloud, what the latest landing offers, and the die for whoever is next.
GridLayout {
    id: panel

    required property Desk desk
    readonly property var board: desk.view.board
    readonly property bool wide: !Viewport.phone && Viewport.landscape

    signal accountsWanted

    function roll(die: int) {
        desk.table.submit(board.roll, { die: die });
    }

    columns: wide ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gapLarge

    Card {
        readonly property real usualHeight: Theme.touch * (Viewport.phone ? 2.4 : 4)

        objectName: "reading"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.touch
        // It keeps its height, and so does the board, unless there is more to read or to offer than fits.
        implicitHeight: Viewport.low ? Theme.touch : Math.max(usualHeight, Math.min(reading.contentHeight, usualHeight + Theme.touch * 1.75))
        color: Theme.cardLit
        edge: Theme.brass

        Scroller {
            id: reading
            anchors.fill: parent
            padding: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
            centred: true
            spacing: Viewport.phone ? 0 : Theme.gapTiny

            Paragraph {
                text: panel.board.reading.title
                size: Viewport.phone ? Theme.textSmall : Theme.textTitle
                strong: true
                color: Theme.cardInk
            }
            Paragraph {
                text: panel.board.reading.text
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                color: Theme.cardInk
            }
            Paragraph {
                text: panel.board.reading.result
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: Theme.cardBrassInk
            }
            RowLayout {
                visible: panel.board.offers.length > 0
                Layout.topMargin: Theme.gapTiny

                Flow {
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    spacing: Theme.gapTiny

                    Repeater {
                        model: Rows {
                            source: panel.board.offers
                        }

                        Choice {
                            required property string name
                            required property string words
                            required property var entry
                            required property bool needsAmount

                            objectName: "offer-" + name
                            kind: Button.Baize
                            size: Viewport.phone ? Theme.textSmall : Theme.textBody
                            text: words
                            Accessible.role: Accessible.Button
                            onTapped: needsAmount ? panel.desk.askAmount(words, entry, "amount") : panel.desk.table.submit(entry)
                        }
                    }
                }
            }
            Paragraph {
                text: panel.board.beggarsDie
                size: Theme.textSmall
                color: Theme.cardSoftInk
            }
        }
    }
    GridLayout {
        // The dice stay under the finger when the card grows.
        Layout.alignment: Qt.AlignBottom
        Layout.fillHeight: false
        Layout.preferredWidth: Theme.touch
        columns: 6
        rowSpacing: panel.rowSpacing
        columnSpacing: Viewport.phone ? Theme.stroke * 2 : Theme.gap

        Label {
            Layout.columnSpan: 6
            Layout.fillWidth: true
            visible: !Viewport.phone
            text: panel.desk.table.prompt
            size: Theme.textTitle
            strong: true
            mayElide: true
            color: Theme.feltBrassInk
        }
        Repeater {
            model: 6

            Tappable {
                id: face

                required property int index

                objectName: "die-" + text
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch
                Layout.preferredHeight: Viewport.phone ? Theme.touch : Theme.touch * 1.75
                text: index + 1
                onTapped: panel.roll(index + 1)

                background: Card {}
                contentItem: Drawing {
                    name: "cities/die" + face.text
                    size: face.height * 0.75
                    color: Theme.cardInk
                }
            }
        }
        WideButton {
            objectName: "accounts"
            Layout.columnSpan: 3
            Layout.preferredWidth: Theme.touch
            browses: true
            text: qsTr("Accounts")
            caption: panel.desk.gameClock ? qsTr("Time: %1").arg(panel.desk.gameClock.text) : ""
            onTapped: panel.accountsWanted()
        }
        WideButton {
            objectName: "app-rolls"
            Layout.columnSpan: 3
            Layout.preferredWidth: Theme.touch
            kind: Button.Brass
            text: qsTr("Roll for me")
            onTapped: panel.roll(Dice.roll())
        }
    }
}
