pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One rule on trial, on the whole screen: in a battle, or as a counter-banco.
ColumnLayout {
    id: scene

    required property Table table
    required property var view
    readonly property var trial: view.trial
    readonly property bool battle: view.phase === "battle"
    readonly property int gap: Viewport.phone ? Theme.gap : Theme.gapLarge
    readonly property bool bare: Viewport.phone && Viewport.cramped

    function wordFound() {
        if (table.submit({ do: "battle_word", word: foundWord.value() })) {
            foundWord.clear();
            foundWord.focus = false;
        }
    }

    spacing: Viewport.low ? Theme.gapTiny : gap

    component Verdict: WideButton {
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Viewport.low || Viewport.cramped ? Theme.touch : Theme.touch * (Viewport.phone ? 1.5 : 2.25)
        size: Viewport.phone || Viewport.cramped ? Theme.textBody : Theme.textTitle
        mayElide: true
    }

    GridLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.pageWidth
        Layout.preferredHeight: 0
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: scene.gap
        columnSpacing: Viewport.phone ? Theme.gap : Theme.touch

        ColumnLayout {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.touch
            spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                // On a phone, the keyboard leaves room for the word and its check alone.
                visible: !(scene.bare && foundWord.activeFocus)
                centred: true

                TrialCard {
                    trial: scene.trial
                    heading: scene.battle ? qsTr("On trial") : qsTr("Counter-banco")
                    rejectable: scene.battle
                    buildable: scene.view.dictionary !== ""
                    onWordTapped: scene.table.editor.correct(scene.trial.entry, "word")
                    onRejected: scene.table.submit({ do: "reject", player: scene.trial.seat })
                    onRuleTapped: build => ruleSheets.askFor(scene.trial, scene.trial.notes, build)
                    onExamined: ruleSheets.compare()
                }
            }
            Paragraph {
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                visible: scene.bare && foundWord.activeFocus && !Viewport.low
                text: Texts.joined([scene.trial.name, scene.trial.rule], " · ")
                strong: true
                mayElide: true
            }
            Finding {
                readonly property var check: (scene.view.dictionary !== "" ? scene.table.ask({ check: foundWord.displayText }) : null) ?? { tone: "plain", words: "" }

                objectName: "battle-check"
                tone: check.tone
                words: check.words
            }
            Note {
                objectName: "battle-advice"
                text: scene.battle && foundWord.text !== "" ? scene.table.ask({ battleWord: foundWord.text }) : ""
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
            }
            GridLayout {
                Layout.fillHeight: false
                visible: scene.battle && !scene.table.readOnly
                columns: Viewport.landscape ? 2 : 1
                rowSpacing: Theme.gapTiny
                columnSpacing: Theme.gap

                Field {
                    id: foundWord
                    objectName: "battle-word-field"
                    Layout.fillWidth: true
                    label: qsTr("The word found (optional)")
                    onSubmitted: scene.wordFound()
                    onUndoWanted: scene.table.undo()
                }
                Completions {
                    Layout.preferredWidth: Theme.touch * 4
                    visible: scene.view.dictionary !== "" && foundWord.activeFocus
                    table: scene.table
                    field: foundWord
                }
            }
        }
        GridLayout {
            Layout.alignment: Qt.AlignCenter
            Layout.fillWidth: false
            Layout.fillHeight: false
            visible: !scene.bare
            columns: Viewport.narrow ? 2 : 1
            rowSpacing: scene.gap

            ClockPanel {
                Layout.alignment: Qt.AlignCenter
                visible: scene.battle
                clocks: scene.table.clocks
                clockId: "battle"
                bare: true
                upright: !Viewport.phone && !Viewport.cramped
                diameter: Theme.touch * (Viewport.phone || Viewport.cramped ? 3.15 : 6)
            }
            Pot {
                Layout.alignment: Qt.AlignCenter
                visible: !scene.battle || !Viewport.phone && !Viewport.cramped
                chips: scene.view.pot
                small: scene.battle || Viewport.phone
            }
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.pageWidth
        Layout.fillHeight: false
        spacing: scene.gap

        Verdict {
            objectName: scene.battle ? "battle-word" : "counter-invalid"
            kind: Button.Ivory
            text: scene.battle ? qsTr("Word found") : qsTr("The rule fails")
            caption: scene.battle ? qsTr("Next: %1").arg(scene.trial.next) : qsTr("Back to the banco")
            onTapped: scene.battle ? scene.wordFound() : scene.table.submit({ do: "counter_invalid" })
        }
        Verdict {
            objectName: scene.battle ? "battle-timeout" : "counter-valid"
            kind: Button.Brass
            text: scene.battle ? qsTr("No word") : qsTr("The rule holds")
            caption: qsTr("%1 takes the pot").arg(scene.trial.name)
            onTapped: scene.table.submit({ do: scene.battle ? "battle_timeout" : "counter_valid" })
        }
    }

    RuleSheets {
        id: ruleSheets
        entry: scene.battle ? 0 : scene.trial.entry
        table: scene.table
    }
}
