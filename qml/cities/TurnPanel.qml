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
    // They take the die's place, so that a class cannot play past them.
    readonly property bool councilsDue: desk.offers.openCouncils.shown
    readonly property real dieHeight: Theme.touch * (Viewport.phone ? 1 : wide ? 2.3 : 1.9)
    // The die scrolls with the text, and leaves the whole width to the offers.
    readonly property bool compact: Viewport.phone || desk.offers.betweenRolls.length > (wide && Viewport.width > Theme.pageWidth ? 2 : 0)
    readonly property int textSize: Viewport.phone ? Theme.textSmall : compact ? Theme.textBody : Theme.textLarge

    signal accountsWanted

    function roll(die: int) {
        desk.table.take(desk.offers.roll.given(die));
    }

    columns: wide ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gapLarge

    Card {
        readonly property real phoneHeight: Math.max(Theme.touch * 2.2, Math.min(reading.contentHeight, Theme.touch * 4.15))

        objectName: "reading"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch * 1.6
        // On a tablet it keeps its height, so that the boards stay still.
        implicitHeight: Viewport.low ? Theme.touch : Viewport.phone ? phoneHeight : Theme.touch * 4.5
        color: Theme.cardLit
        edge: Theme.brass

        ThrownDie {
            id: thrown
            x: Theme.gapMedium
            anchors.verticalCenter: parent.verticalCenter
            visible: !panel.compact
            size: Theme.touch * 2.2
            die: panel.board.die
            drawing: panel.board.drawing
        }
        Scroller {
            id: reading
            anchors.fill: parent
            anchors.leftMargin: thrown.visible ? thrown.x + thrown.width : 0
            padding: Viewport.phone ? Theme.gapTiny : Theme.gap
            centred: true
            spacing: Viewport.phone ? 0 : Theme.gapTiny

            RowBox {
                spacing: Theme.gapTiny

                ThrownDie {
                    visible: panel.compact
                    size: Theme.touch * (Viewport.phone ? 1 : 1.5)
                    die: panel.board.die
                    drawing: panel.board.drawing
                }
                ColumnBox {
                    spacing: panel.compact ? 0 : reading.spacing

                    Paragraph {
                        text: panel.board.title
                        size: Viewport.phone ? Theme.textSmall : Theme.textTitle
                        strong: true
                        // A long name must not push the offers out of sight.
                        wrapMode: shrinks ? Text.NoWrap : Text.Wrap
                        shrinks: panel.compact && !Viewport.phone
                        mayElide: shrinks
                        elide: shrinks ? Text.ElideMiddle : Text.ElideNone
                        color: Theme.cardInk
                    }
                    Paragraph {
                        text: panel.board.text
                        size: panel.textSize
                        color: Theme.cardInk
                    }
                    Paragraph {
                        text: panel.board.result
                        size: panel.textSize
                        strong: true
                        color: Theme.cardBrassInk
                    }
                }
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
        }
    }
    GridBox {
        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        columns: 6
        rowSpacing: panel.rowSpacing
        columnSpacing: Viewport.phone ? Theme.stroke * 2 : Theme.gap

        Label {
            Box.columnSpan: 6
            Box.fillWidth: true
            Box.preferredHeight: Math.ceil(size * Theme.proseLeading)
            visible: !Viewport.phone
            text: panel.councilsDue ? qsTr("Time for the councils") : panel.desk.view.thrower || panel.desk.table.prompt
            size: Theme.textTitle
            strong: true
            shrinks: true
            mayElide: true
            color: Theme.feltBrassInk
        }
        Repeater {
            model: 6

            DieFace {
                required property int index

                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                Box.preferredHeight: panel.dieHeight
                visible: !panel.councilsDue
                die: index + 1
                finds: panel.board.finds
                onTapped: panel.roll(die)
            }
        }
        OfferButton {
            Box.columnSpan: 6
            Box.preferredHeight: panel.dieHeight
            offer: panel.desk.offers.openCouncils
            kind: Button.Brass
            size: Viewport.phone ? Theme.textBody : Theme.textTitle
            onTapped: panel.desk.table.take(offer)
        }
        WideButton {
            objectName: "accounts"
            Box.columnSpan: 3
            Box.preferredWidth: Theme.touch
            browses: true
            text: qsTr("Accounts")
            onTapped: panel.accountsWanted()
        }
        OfferButton {
            Box.columnSpan: 3
            Box.preferredWidth: Theme.touch
            offer: panel.desk.offers.skipCouncils
            onTapped: panel.desk.table.take(offer)
        }
        WideButton {
            objectName: "app-rolls"
            visible: !panel.councilsDue
            Box.columnSpan: 3
            Box.preferredWidth: Theme.touch
            kind: Button.Brass
            text: qsTr("Roll for me")
            onTapped: panel.roll(Dice.roll())
        }
    }
}
