pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What is to be read aloud, what the latest landing offers, and the die for whoever is next.
GridBox {
    id: panel

    required property Desk desk
    readonly property guidedView board: desk.view.board
    readonly property bool wide: !Viewport.phone && Viewport.landscape

    signal accountsWanted

    function roll(die: int) {
        desk.table.take(desk.offers.roll.given(die));
    }

    columns: wide ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gapLarge

    Card {
        readonly property real usualHeight: Theme.touch * (Viewport.phone ? 2.4 : 4)
        readonly property real tallest: usualHeight + Theme.touch * 1.75

        objectName: "reading"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch
        // It keeps its height, and so does the board, unless there is more to read or to offer than fits.
        implicitHeight: Viewport.low ? Theme.touch : Math.max(usualHeight, Math.min(reading.contentHeight, tallest))
        color: Theme.cardLit
        edge: Theme.brass

        Scroller {
            id: reading
            anchors.fill: parent
            padding: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
            centred: true
            spacing: Viewport.phone ? 0 : Theme.gapTiny

            Paragraph {
                text: panel.board.title
                size: Viewport.phone ? Theme.textSmall : Theme.textTitle
                strong: true
                color: Theme.cardInk
            }
            Paragraph {
                text: panel.board.text
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                color: Theme.cardInk
            }
            Paragraph {
                text: panel.board.result
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: Theme.cardBrassInk
            }
            RowBox {
                visible: panel.desk.offers.betweenRolls.length > 0
                Box.topMargin: Theme.gapTiny

                Flow {
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    spacing: Theme.gapTiny

                    Repeater {
                        model: Rows {
                            source: panel.desk.offers.betweenRolls
                        }

                        Choice {
                            required property offer view

                            objectName: view.name
                            kind: Button.Baize
                            size: Viewport.phone ? Theme.textSmall : Theme.textBody
                            text: view.text
                            Accessible.role: Accessible.Button
                            onTapped: panel.desk.table.take(view)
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
    GridBox {
        // The dice stay under the finger when the card grows.
        Box.alignment: Qt.AlignBottom
        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        columns: 6
        rowSpacing: panel.rowSpacing
        columnSpacing: Viewport.phone ? Theme.stroke * 2 : Theme.gap

        Label {
            Box.columnSpan: 6
            Box.fillWidth: true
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
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                Box.preferredHeight: Viewport.phone ? Theme.touch : Theme.touch * 1.75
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
            Box.columnSpan: 3
            Box.preferredWidth: Theme.touch
            browses: true
            text: qsTr("Accounts")
            onTapped: panel.accountsWanted()
        }
        WideButton {
            objectName: "app-rolls"
            Box.columnSpan: 3
            Box.preferredWidth: Theme.touch
            kind: Button.Brass
            text: qsTr("Roll for me")
            onTapped: panel.roll(Dice.roll())
        }
    }
}
