import QtQuick
import Croupier
import Croupier.App

// A player with a word in play: their bets, then their rule and the croupier's verdict on it.
TileCard {
    id: card

    required property Table table
    required property bool showdown
    required property bool dense
    required property bool buildable
    required property int seat
    required property string name
    required property int chips
    required property int stake
    required property string word
    required property int wordEntry
    required property string status
    required property bool contending
    required property bool decides
    required property int callStake
    required property bool canRaise
    required property int lowestStake
    required property int mostStake
    required property string rule
    required property var criteria
    required property var summary
    required property string advice
    required property string flag
    required property string rivals

    readonly property int padding: dense ? Theme.gap : Theme.gapMedium
    readonly property bool judged: showdown && contending
    readonly property bool roomy: width >= Theme.touch * 5.5

    signal raiseWanted
    signal ruleWanted(bool build)

    objectName: "seat-" + seat
    implicitHeight: column.implicitHeight + 2 * padding

    component CardButton: WideButton {
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.touch
        horizontalPadding: Theme.gapTiny
        radius: Theme.gap
        kind: Button.Tinted
    }

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: card.padding
        spacing: card.dense ? Theme.gapTiny : Theme.gap

        GridLayout {
            Layout.fillHeight: false
            columns: Viewport.phone ? 2 : 1
            rowSpacing: column.spacing
            columnSpacing: Theme.gap

            TileFace {
                Layout.preferredWidth: Theme.touch
                seat: card.seat
                name: card.name
                chips: card.chips
                stake: card.stake
                out: !card.contending
                small: card.dense
                detail: card.status
            }
            Tappable {
                objectName: "word-" + card.seat
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch
                text: card.word || qsTr("Type the word")
                onTapped: card.table.editor.correct(card.wordEntry, "word")

                contentItem: Label {
                    text: card.word || (card.contending ? qsTr("Type the word") : "…")
                    minimumPixelSize: Theme.textFloor
                    size: card.word === "" ? Theme.textBody : Viewport.phone ? Theme.textLarge : card.dense ? Theme.textTitle : Theme.textDisplay
                    strong: true
                    shrinks: true
                    mayElide: true
                    font.strikeout: !card.contending
                    horizontalAlignment: Text.AlignHCenter
                    color: !card.contending ? Theme.feltSoftInk : card.word === "" ? Theme.cardBrassInk : Theme.cardInk
                }
            }
        }
        RuleRow {
            name: "rule-" + card.seat
            visible: card.judged
            rule: card.rule
            buildable: card.buildable
            small: card.dense
            button.size: card.dense ? Theme.textSmall : Theme.textBody
            button.maximumLineCount: card.dense ? 2 : 4
            onWanted: build => card.ruleWanted(build)
        }
        RuleSummary {
            objectName: "summary-" + card.seat
            summary: card.summary
            size: card.dense ? Theme.textSmall : Theme.textBody
            maximumLineCount: !card.dense || Viewport.phone ? 6 : Theme.textScale > 1 ? 1 : 2
        }
        Note {
            objectName: "advice-" + card.seat
            text: card.judged ? card.advice : card.contending ? card.flag : ""
            size: Theme.textSmall
            color: Theme.cardAlarmInk
        }
        Paragraph {
            objectName: "rivals-" + card.seat
            // The dictionary has checked them already.
            text: card.judged && card.summary.size === "" ? card.rivals : ""
            size: Theme.textSmall
            maximumLineCount: card.dense && !Viewport.phone ? 1 : 4
            mayElide: true
            color: Theme.cardSoftInk
        }
        Item {
            Layout.fillHeight: true
            Layout.topMargin: -column.spacing
        }
        // On a tablet, the room for the bets stays when they go, so that no other card moves under a finger.
        Item {
            Layout.fillWidth: true
            implicitHeight: card.roomy ? Theme.touch : 2 * Theme.touch + Theme.gapTiny
            visible: !card.showdown && (card.decides || !Viewport.phone)

            GridLayout {
                anchors.fill: parent
                visible: card.decides
                columns: card.roomy ? 3 : 2
                rowSpacing: Theme.gapTiny
                columnSpacing: Theme.gapTiny

                CardButton {
                    objectName: "fold-" + card.seat
                    text: qsTr("Fold")
                    onTapped: card.table.submit({ do: "fold", player: card.seat })
                }
                CardButton {
                    objectName: "raise-" + card.seat
                    enabled: card.canRaise
                    text: qsTr("Raise")
                    onTapped: card.raiseWanted()
                }
                CardButton {
                    objectName: "call-" + card.seat
                    Layout.columnSpan: card.roomy ? 1 : 2
                    kind: Button.Baize
                    text: (card.canRaise ? qsTr("Call %L1") : qsTr("All-in %L1")).arg(card.callStake)
                    onTapped: card.table.submit({ do: "call", player: card.seat })
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            visible: card.judged
            spacing: Theme.gapTiny

            CardButton {
                objectName: "reject-" + card.seat
                text: qsTr("Reject")
                onTapped: card.table.submit({ do: "reject", player: card.seat })
            }
            CardButton {
                objectName: "award-" + card.seat
                kind: Button.Baize
                text: qsTr("Wins")
                Accessible.name: qsTr("Award the round to %1").arg(card.name)
                onTapped: card.table.submit({ do: "award", player: card.seat })
            }
        }
    }
}
