import QtQuick
import Croupier
import Croupier.App

Card {
    id: card

    required property var trial
    required property string heading
    required property bool rejectable
    readonly property int padding: Viewport.phone ? Theme.gap : Theme.gapHuge

    signal wordTapped
    signal ruleTapped
    signal rejected

    objectName: "seat-" + trial.seat
    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Viewport.phone ? Theme.radius : Theme.radiusLarge

    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: parent.width - 2 * card.padding
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

        RowLayout {
            Tappable {
                objectName: "trial-word"
                Layout.fillWidth: true
                text: card.trial.name + " · " + (card.trial.word || "…")
                onTapped: card.wordTapped()

                contentItem: ColumnLayout {
                    spacing: 0

                    Heading {
                        text: card.heading + " · " + card.trial.name
                        maximumLineCount: 1
                        mayElide: true
                        color: Theme.cardBrassInk
                    }
                    Label {
                        Layout.fillWidth: true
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
                visible: card.rejectable
                kind: Button.Tinted
                text: qsTr("Reject")
                onTapped: card.rejected()
            }
        }
        RuleButton {
            objectName: "trial-rule"
            verticalPadding: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
            horizontalPadding: Viewport.phone ? Theme.gap : Theme.gapLarge
            rule: card.trial.rule
            size: Viewport.phone ? Theme.textBody : Theme.textTitle
            onTapped: card.ruleTapped()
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
