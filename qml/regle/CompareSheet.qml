pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// All that the dictionary says of the rules, narrowest first.
Sheet {
    id: sheet

    required property Table table
    readonly property regleView view: table.view
    // They would spoil a battle, so they are asked for each time.
    property bool showsExamples: false

    title: qsTr("What the dictionary says")
    preferredWidth: Theme.readingWidth
    onAboutToShow: showsExamples = false

    buttons: WideButton {
        objectName: "examples"
        text: sheet.showsExamples ? qsTr("Hide the examples") : qsTr("Show examples")
        caption: sheet.showsExamples ? "" : qsTr("They would spoil a battle")
        onTapped: sheet.showsExamples = !sheet.showsExamples
    }

    Repeater {
        model: Rows {
            source: sheet.visible ? sheet.view.adviser.comparison(sheet.showsExamples) : []
        }

        Card {
            id: card

            required property comparedRule view

            objectName: "compared-" + view.seat
            Box.fillWidth: true
            implicitHeight: column.implicitHeight + 2 * Theme.gapMedium
            raised: false
            color: view.narrowest ? Theme.cardLit : Theme.card

            ColumnBox {
                id: column
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gapMedium
                spacing: Theme.gapTiny

                Paragraph {
                    text: card.view.name
                    size: Theme.textSmall
                    strong: true
                    color: Theme.cardBrassInk
                }
                Paragraph {
                    text: card.view.rule
                    size: Viewport.phone ? Theme.textBody : Theme.textLarge
                    strong: true
                    color: Theme.cardInk
                }
                ReadingButton {
                    table: sheet.table
                    entry: card.view.entry
                }
                RowBox {
                    visible: card.view.size !== ""
                    spacing: Theme.gap

                    Label {
                        Box.minimumWidth: Theme.textBody * 9
                        text: card.view.size
                        strong: true
                        color: Theme.cardInk
                    }
                    Item {
                        Box.fillWidth: true
                        implicitHeight: Theme.gapMedium

                        Rectangle {
                            width: Math.max(Theme.strokeBold, parent.width * card.view.share)
                            height: parent.height
                            radius: Theme.strokeBold
                            color: Theme.baize
                        }
                    }
                }
                Repeater {
                    model: Rows {
                        source: card.view.remarks
                    }

                    Remark {
                        overCard: true
                        table: sheet.table
                    }
                }
                Paragraph {
                    text: card.view.examples
                    color: Theme.cardSoftInk
                }
            }
        }
    }
    Paragraph {
        text: qsTr("Counts leave out conjugated verbs and regular plurals, and no list by meaning is complete. The croupier decides.")
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
}
