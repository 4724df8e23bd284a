pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// All that the dictionary says of the built rules, narrowest first.
Sheet {
    id: sheet

    required property Table table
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
            source: (sheet.visible && sheet.table.view ? sheet.table.ask({ compare: true, examples: sheet.showsExamples }) : null) ?? []
        }

        Card {
            id: card

            required property int seat
            required property string name
            required property string rule
            required property string size
            required property real share
            required property bool narrowest
            required property var lines
            required property string examples

            objectName: "compared-" + seat
            Layout.fillWidth: true
            implicitHeight: column.implicitHeight + 2 * Theme.gapMedium
            raised: false
            color: narrowest ? Theme.cardLit : Theme.card

            ColumnLayout {
                id: column
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gapMedium
                spacing: Theme.gapTiny

                Paragraph {
                    text: card.name
                    size: Theme.textSmall
                    strong: true
                    color: Theme.cardBrassInk
                }
                Paragraph {
                    text: card.rule
                    size: Viewport.phone ? Theme.textBody : Theme.textLarge
                    strong: true
                    color: Theme.cardInk
                }
                RowLayout {
                    spacing: Theme.gap

                    Label {
                        Layout.minimumWidth: Theme.textBody * 9
                        text: card.size
                        strong: true
                        color: Theme.cardInk
                    }
                    Item {
                        Layout.fillWidth: true
                        implicitHeight: Theme.gapMedium

                        Rectangle {
                            width: Math.max(Theme.strokeBold, parent.width * card.share)
                            height: parent.height
                            radius: Theme.strokeBold
                            color: Theme.baize
                        }
                    }
                }
                Repeater {
                    model: Rows {
                        source: card.lines
                    }

                    Finding {
                        required tone
                        required words

                        overCard: true
                    }
                }
                Paragraph {
                    text: card.examples
                    color: Theme.cardSoftInk
                }
            }
        }
    }
    Paragraph {
        text: qsTr("Counts are of headwords: no names, compounds, conjugated verbs or regular plurals. This is only advice: the croupier decides.")
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
}
