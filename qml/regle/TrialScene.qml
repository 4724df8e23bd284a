pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One rule on trial, on the whole screen: in a battle, or as a counter-banco.
ColumnBox {
    id: scene

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    readonly property ruleView trial: view.trial
    readonly property bool battle: view.phase === "battle"
    readonly property int gap: Viewport.phone ? Theme.gap : Theme.gapLarge
    readonly property bool bare: Viewport.phone && Viewport.cramped

    function ruleFails() {
        if (table.take(offers.ruleFails.given(foundWord.value()))) {
            foundWord.draft.clear();
            foundWord.focus = false;
        }
    }

    spacing: Viewport.low ? Theme.gapTiny : gap

    component Verdict: OfferButton {
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Viewport.low || Viewport.cramped ? Theme.touch : Theme.touch * (Viewport.phone ? 1.5 : 2.25)
        size: Viewport.phone || Viewport.cramped ? Theme.textBody : Theme.textTitle
        mayElide: true
    }

    GridBox {
        Box.alignment: Qt.AlignHCenter
        Box.maximumWidth: Theme.pageWidth
        Box.preferredHeight: 0
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: scene.gap
        columnSpacing: Viewport.phone ? Theme.gap : Theme.touch

        ColumnBox {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: Theme.touch
            spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

            Scroller {
                Box.fillWidth: true
                Box.fillHeight: true
                Box.preferredHeight: 0
                // On a phone, the keyboard leaves room for the word and its check alone.
                visible: !(scene.bare && foundWord.activeFocus)
                centred: true

                TrialCard {
                    table: scene.table
                    trial: scene.trial
                    heading: scene.battle ? qsTr("On trial") : qsTr("Counter-banco")
                    reject: scene.offers.of(scene.trial.seat).reject
                    buildable: scene.view.adviser.language !== ""
                    onWordTapped: scene.table.editor.correct(scene.view.trialEntry, "word")
                    onRejected: scene.table.take(reject)
                    onRuleTapped: build => ruleSheets.askFor(scene.trial.seat, build)
                    onExamined: ruleSheets.compare()
                }
            }
            Paragraph {
                Box.fillHeight: true
                Box.preferredHeight: 0
                visible: scene.bare && foundWord.activeFocus && !Viewport.low
                text: Texts.joined([scene.trial.name, scene.trial.text], " · ")
                strong: true
                mayElide: true
            }
            Remark {
                objectName: "battle-check"
                view: scene.view.adviser.battleCheck(foundWord.displayText)
            }
            Note {
                objectName: "battle-advice"
                text: scene.view.adviser.onBattleWord(foundWord.text)
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
            }
            // It has no completions, which would give the answer away.
            Field {
                id: foundWord
                objectName: "battle-word-field"
                Box.fillWidth: true
                visible: scene.battle && !scene.table.readOnly
                label: qsTr("The word found (optional)")
                draft: Draft {
                    among: scene.table.drafts
                    name: "battle-word"
                    about: scene.view.trialEntry
                }
                onSubmitted: scene.ruleFails()
                onUndoWanted: scene.table.undo()
            }
        }
        GridBox {
            Box.alignment: Qt.AlignCenter
            Box.fillWidth: false
            Box.fillHeight: false
            visible: !scene.bare
            columns: Viewport.narrow ? 2 : 1
            rowSpacing: scene.gap

            ClockPanel {
                Box.alignment: Qt.AlignCenter
                visible: scene.battle
                clocks: scene.table.clocks
                clockId: "battle"
                bare: true
                upright: !Viewport.phone && !Viewport.cramped
                diameter: Theme.touch * (Viewport.phone || Viewport.cramped ? 3.15 : 6)
            }
            Pot {
                Box.alignment: Qt.AlignCenter
                visible: !scene.battle || !Viewport.phone && !Viewport.cramped
                chips: scene.view.pot
                small: scene.battle || Viewport.phone
            }
        }
    }
    RowBox {
        Box.alignment: Qt.AlignHCenter
        Box.maximumWidth: Theme.pageWidth
        Box.fillHeight: false
        visible: !scene.table.readOnly
        spacing: scene.gap

        Verdict {
            offer: scene.offers.ruleFails
            kind: Button.Ivory
            onTapped: scene.ruleFails()
        }
        Verdict {
            offer: scene.offers.ruleHolds
            kind: Button.Brass
            onTapped: scene.table.take(offer)
        }
    }

    RuleSheets {
        id: ruleSheets
        table: scene.table
    }
}
