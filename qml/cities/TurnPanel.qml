pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What is to be read aloud, what the latest landing offers, and the die for whoever is next.
GridBox {
    id: panel

    required property Desk desk
    required property guidedView board
    readonly property bool wide: !Viewport.phone && Viewport.landscape

    signal accountsWanted

    function roll(die: int) {
        desk.table.take(desk.offers.roll.given(die));
    }

    columns: wide ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gapLarge

    Card {
        readonly property real usualHeight: Theme.touch * (Viewport.phone ? 2.2 : 3.6)
        readonly property real tallest: Theme.touch * (Viewport.phone ? 4.15 : 5.75)

        objectName: "reading"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch * 1.6
        // It keeps its height, and so does the board, unless there is more to read or to offer than fits.
        implicitHeight: Viewport.low ? Theme.touch : Math.max(usualHeight, Math.min(reading.contentHeight, tallest))
        color: Theme.cardLit
        edge: Theme.brass

        ThrownDie {
            id: thrown
            x: Theme.gapMedium
            anchors.verticalCenter: parent.verticalCenter
            visible: !Viewport.phone
            size: Theme.touch * 2.2
            die: panel.board.die
            drawing: panel.board.drawing
        }
        Scroller {
            id: reading
            anchors.fill: parent
            anchors.leftMargin: thrown.visible ? thrown.x + thrown.width : 0
            padding: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
            centred: true
            spacing: Viewport.phone ? 0 : Theme.gapTiny

            RowBox {
                spacing: Theme.gapTiny

                // On a phone it scrolls with the text, and leaves the whole width to the offers.
                ThrownDie {
                    visible: Viewport.phone
                    size: Theme.touch
                    die: panel.board.die
                    drawing: panel.board.drawing
                }
                ColumnBox {
                    spacing: reading.spacing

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
                }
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
                // A phone has room only for the pictures on the dice.
                text: Viewport.phone ? "" : panel.board.beggarsDie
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
                readonly property string find: panel.board.finds[index] ?? ""

                objectName: "die-" + text
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                Box.preferredHeight: Viewport.phone ? Theme.touch : Theme.touch * 1.6
                text: index + 1
                onTapped: panel.roll(index + 1)

                background: Card {}
                // For a beggar, each face shows what it would bring.
                contentItem: Item {
                    Drawing {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: face.find === "" ? (parent.height - height) / 2 : Theme.strokeBold
                        name: "cities/die" + face.text
                        size: Math.min(face.width, face.height) * (face.find === "" ? 0.78 : 0.44)
                        color: Theme.cardInk
                    }
                    Drawing {
                        anchors.horizontalCenter: parent.horizontalCenter
                        anchors.bottom: parent.bottom
                        name: face.find
                        size: face.height * 0.55
                    }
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
