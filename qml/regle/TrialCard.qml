import QtQuick
import Croupier
import Croupier.App

Card {
    id: card

    required property Table table
    required property ruleView trial
    required property string heading
    required property offer reject
    required property bool buildable
    readonly property int padding: Viewport.phone ? Theme.gap : Theme.gapHuge

    signal wordTapped
    signal ruleTapped(bool build)
    signal examined
    signal rejected

    objectName: "seat-" + trial.seat
    Box.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Viewport.phone ? Theme.radius : Theme.radiusLarge
    edge: Badges.colour(trial.seat)
    edgeWidth: Viewport.phone ? Theme.strokeBold : Theme.gap

    ColumnBox {
        id: column
        anchors.centerIn: parent
        width: parent.width - 2 * card.padding
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

        RowBox {
            Badge {
                seat: card.trial.seat
                size: Viewport.phone ? Theme.icon : Theme.touch * 1.5
            }
            Tappable {
                objectName: "trial-word"
                Box.fillWidth: true
                text: card.trial.name + " · " + (card.trial.word || "…")
                onTapped: card.wordTapped()

                contentItem: ColumnBox {
                    spacing: 0

                    Heading {
                        text: card.heading + " · " + card.trial.name
                        maximumLineCount: 1
                        mayElide: true
                        color: Theme.cardBrassInk
                    }
                    Label {
                        Box.fillWidth: true
                        text: card.trial.word || "…"
                        size: Viewport.phone ? Theme.textLarge : Theme.textDisplay
                        strong: true
                        mayElide: true
                        color: Theme.cardInk
                    }
                }
            }
            Button {
                objectName: "trial-reject"
                visible: card.reject.shown
                kind: Button.Tinted
                text: card.reject.text
                onTapped: card.rejected()
            }
        }
        RuleRow {
            name: "trial-rule"
            rule: card.trial.text
            buildable: card.buildable
            button.verticalPadding: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
            button.horizontalPadding: Viewport.phone ? Theme.gap : Theme.gapLarge
            button.size: Viewport.phone ? Theme.textBody : Theme.textTitle
            onWanted: build => card.ruleTapped(build)
        }
        ReadingButton {
            table: card.table
            entry: card.trial.entry
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
        }
        RowBox {
            visible: card.trial.summary.text !== ""

            Remark {
                objectName: "trial-summary"
                view: card.trial.summary
                overCard: true
            }
            IconButton {
                objectName: "compare"
                browses: true
                kind: Button.Tinted
                drawing: "regle/scales"
                text: qsTr("Compare in the dictionary")
                onTapped: card.examined()
            }
        }
        Note {
            text: card.trial.advice
            color: Theme.cardAlarmInk
        }
        Paragraph {
            objectName: "trial-notes"
            text: card.trial.notes
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.cardSoftInk
        }
    }
}
