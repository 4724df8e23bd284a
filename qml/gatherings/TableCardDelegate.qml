pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One of a class's tables: how far it has got, its parts, and what calls for the organiser.
Tappable {
    id: card

    required property int index
    required property tableCard view
    // Without the names.
    property bool brief: false
    // It has the page to itself, and is read from across the room.
    property bool large: false
    property bool lit: view.signs.length > 0

    objectName: "table-" + index
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    padding: Viewport.phone || brief ? Theme.gapMedium : Theme.gapLarge
    radius: Theme.radiusLarge
    text: Texts.joined([view.title, view.stage, view.prompt, Texts.joined(view.signs)])

    background: Card {
        radius: card.radius
        color: card.lit ? Theme.cardLit : Theme.card
        edge: card.lit ? Theme.brass : Theme.cardEdge
        edgeWidth: card.lit ? Theme.strokeBold : Theme.stroke
    }

    contentItem: ColumnBox {
        spacing: Viewport.phone || card.brief ? Theme.gapTiny : Theme.gapMedium

        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            Label {
                Box.fillWidth: true
                text: card.view.title
                size: Viewport.phone || card.brief ? Theme.textLarge : Theme.textTitle
                strong: true
                mayElide: true
                color: Theme.cardInk
            }
            Label {
                text: card.view.stage
                size: card.brief ? Theme.textSmall : Theme.textBody
                strong: true
                color: Theme.cardBrassInk
            }
        }
        RowBox {
            Box.fillHeight: true
            spacing: Theme.gap

            Repeater {
                model: Rows {
                    source: card.view.parts
                }

                Rectangle {
                    id: part

                    required property cardPart view

                    Box.fillWidth: true
                    Box.fillHeight: true
                    Box.preferredWidth: Theme.touch
                    implicitHeight: lines.implicitHeight + 2 * Theme.gap
                    radius: Theme.radius
                    color: Theme.baize

                    ColumnBox {
                        id: lines
                        x: Theme.gapMedium
                        y: Theme.gap
                        width: parent.width - 2 * x
                        spacing: card.brief ? 0 : Theme.gapTiny

                        Heading {
                            text: part.view.name
                            color: Theme.brass
                        }
                        RowBox {
                            Drawing {
                                name: part.view.drawing
                            }
                            Label {
                                Box.fillWidth: true
                                text: part.view.figure
                                size: Viewport.phone || card.brief ? Theme.textLarge : Theme.textDisplay
                                strong: true
                                shrinks: true
                                color: Theme.baizeInk
                            }
                        }
                        Paragraph {
                            text: card.brief ? "" : part.view.people
                            size: Viewport.phone ? Theme.textSmall : card.large && Viewport.landscape ? Theme.textTitle : Theme.textBody
                            color: Theme.baizeInk
                        }
                    }
                }
            }
        }
        Paragraph {
            text: card.brief ? "" : card.view.footnote
            size: Theme.textSmall
            color: Theme.cardSoftInk
        }
        Paragraph {
            text: card.brief ? "" : card.view.prompt
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            color: Theme.cardInk
        }
        Repeater {
            model: card.brief ? [] : card.view.signs

            Note {
                required property string modelData

                text: modelData
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                color: Theme.cardAlarmInk
            }
        }
    }
}
