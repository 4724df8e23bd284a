pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Corrects, takes back, puts in or composes an entry of any game, and shows first what would change.
Sheet {
    id: sheet

    required property Table table
    readonly property EntryEditor editor: table.editor
    readonly property string names: Texts.joined(table.names)
    readonly property bool editable: editor.form.rows.length > 0
    readonly property bool picking: editor.kinds.length > 0
    readonly property bool onAnEntry: editor.number !== 0 && !editor.inserting && !picking

    function confirm() {
        Keyboard.commit();
        if (editor.ready && editor.newcomer !== "")
            nameCheck.take(editor.newcomer, table.knownPeople(), table.names);
        else if (editor.ready && table.saveEdit())
            close();
    }

    title: editor.title
    onPickingChanged: showTop()
    onNamesChanged: {
        if (visible)
            editor.reword();
    }
    preferredWidth: Theme.readingWidth
    summaryShare: (editor.questions.length > 0 || editor.together > 0) && !Viewport.low ? 0.45 : 0.25

    buttons: [
        WideButton {
            objectName: "toggle-retract"
            visible: sheet.onAnEntry && (sheet.editable || !sheet.editor.retracting)
            text: sheet.editor.retracting ? qsTr("Correct instead") : qsTr("Take back…")
            onTapped: sheet.editor.retracting = !sheet.editor.retracting
        },
        WideButton {
            objectName: "confirm-together"
            visible: sheet.editor.together > 0
            kind: Button.Brass
            text: qsTr("Change these %n entries", "", sheet.editor.together)
            onTapped: sheet.confirm()
        },
        WideButton {
            objectName: "confirm-entry"
            visible: sheet.editor.together === 0
            kind: sheet.editor.retracting ? Button.Alarm : Button.Brass
            enabled: sheet.editor.ready
            text: sheet.editor.retracting ? qsTr("Take back") : qsTr("Save")
            onTapped: sheet.confirm()
        }
    ]

    NameCheck {
        id: nameCheck
        onSettled: {
            if (sheet.table.seatLatecomers(names))
                sheet.close();
        }
    }
    Connections {
        target: sheet.editor.form

        function onSubmitted() {
            sheet.confirm();
        }
    }
    Paragraph {
        text: sheet.editor.sentence
        font.strikeout: sheet.editor.retracting
        color: Theme.feltBrassInk
    }
    FormView {
        visible: sheet.editable && !sheet.editor.retracting && !sheet.picking
        form: sheet.editor.form
    }
    Heading {
        visible: sheet.picking
        text: sheet.editor.inserting ? qsTr("What was missed?") : qsTr("What was it really?")
    }
    Flow {
        Box.fillWidth: true
        visible: sheet.picking
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.editor.kinds
            }

            Choice {
                required property pick view

                objectName: "kind-" + view.key
                text: view.name
                onTapped: sheet.editor.pickKind(view)
            }
        }
    }
    GridBox {
        visible: sheet.onAnEntry
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gap

        WideButton {
            objectName: "change-kind"
            text: qsTr("It was something else…")
            onTapped: sheet.editor.offerKinds()
        }
        WideButton {
            objectName: "insert-before"
            text: qsTr("Add a missed entry before it…")
            onTapped: sheet.editor.insertBefore()
        }
    }

    summary: [
        Note {
            objectName: "entry-problem"
            text: sheet.editor.problem
        },
        Note {
            objectName: "entry-note"
            text: sheet.editor.note
        },
        // What comes of it is never out of sight below the questions and the other entries.
        Paragraph {
            objectName: "entry-outcome"
            text: sheet.editor.outcome
            strong: true
        },
        Repeater {
            model: Rows {
                source: sheet.editor.questions
            }

            QuestionRow {
                onAnswered: answer => {
                    sheet.editor.answer(view.key, answer);
                    sheet.showTopOfSummary();
                }
            }
        },
        Heading {
            visible: sheet.editor.ready
            text: sheet.editor.together > 0 ? qsTr("It can be put right like this") : qsTr("What would change")
        },
        Paragraph {
            visible: sheet.editor.ready && sheet.editor.changes.length === 0
            text: qsTr("Only the log. The scores stay as they are.")
        },
        Repeater {
            model: Rows {
                source: sheet.editor.changes
            }

            Paragraph {
                required property int index
                required property difference view

                objectName: "change"
                text: view.label + " · " + view.before + (index < sheet.editor.together ? "\n→ " : " → ") + view.after
            }
        },
        GridBox {
            visible: sheet.editor.obstacle !== 0
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gap

            WideButton {
                objectName: "open-obstacle"
                drawing: "pencil"
                text: qsTr("Correct entry %1 first").arg(sheet.editor.shownObstacle)
                onTapped: sheet.editor.correct(sheet.editor.obstacle)
            }
            WideButton {
                objectName: "adjust-instead"
                enabled: sheet.editor.whyNotAdjust === ""
                drawing: "swap"
                text: qsTr("Make an adjustment instead")
                caption: sheet.editor.whyNotAdjust
                onTapped: sheet.editor.adjustInstead()
            }
        }
    ]
}
