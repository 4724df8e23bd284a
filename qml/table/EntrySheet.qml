pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Corrects, takes back or composes an entry of any game, and shows first what would change.
Sheet {
    id: sheet

    required property Table table
    readonly property EntryEditor editor: table.editor
    readonly property bool editable: editor.form.rows.length > 0

    function confirm() {
        Keyboard.commit();
        if (editor.ready && table.take(editor.offer))
            close();
    }

    title: editor.title
    preferredWidth: Theme.readingWidth
    summaryShare: editor.together > 0 && !Viewport.low ? 0.45 : 0.25

    buttons: [
        WideButton {
            objectName: "toggle-retract"
            visible: sheet.editor.number !== 0 && sheet.editable
            text: sheet.editor.retracting ? qsTr("Correct instead") : qsTr("Take back…")
            onTapped: sheet.editor.retracting = !sheet.editor.retracting
        },
        WideButton {
            objectName: "confirm-together"
            visible: sheet.editor.together > 0
            kind: Button.Brass
            text: qsTr("Change these %n entries", "", sheet.editor.together)
            onTapped: {
                if (sheet.table.take(sheet.editor.offer))
                    sheet.close();
            }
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
        visible: sheet.editable && !sheet.editor.retracting
        form: sheet.editor.form
    }

    summary: [
        Note {
            objectName: "entry-problem"
            text: sheet.editor.problem
        },
        Heading {
            visible: sheet.editor.ready || sheet.editor.together > 0
            text: sheet.editor.ready ? qsTr("What would change") : qsTr("It can be put right like this")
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
                enabled: sheet.editor.mayAdjust
                drawing: "swap"
                text: qsTr("Make an adjustment instead")
                caption: enabled ? "" : qsTr("Not at this point of the game")
                onTapped: sheet.editor.adjustInstead()
            }
        }
    ]
}
