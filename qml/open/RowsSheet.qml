pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The rows of a category sheet; or one of them, to change.
Sheet {
    id: sheet

    required property NewGame newGame
    readonly property bool listing: editor.opened < 0

    title: listing ? qsTr("The sheet’s rows") : qsTr("Row %1").arg(editor.opened + 1)
    onAboutToShow: editor.load()
    onListingChanged: showTop()

    summary: Note {
        objectName: "sheet-problem"
        text: editor.problem
        size: Theme.textSmall
    }

    buttons: [
        WideButton {
            objectName: "add-row"
            enabled: !editor.full
            drawing: Viewport.narrow ? "" : "plus"
            text: sheet.listing ? qsTr("Add a row") : qsTr("Add another")
            onTapped: {
                Keyboard.commit();
                editor.open(editor.rows.length);
            }
        },
        WideButton {
            objectName: "rows-done"
            kind: Button.Brass
            text: sheet.listing ? qsTr("Done") : qsTr("OK")
            onTapped: {
                Keyboard.commit();
                if (sheet.listing)
                    sheet.close();
                else
                    editor.opened = -1;
            }
        }
    ]

    SheetEditor {
        id: editor
        newGame: sheet.newGame
    }
    Repeater {
        model: Rows {
            source: sheet.listing ? editor.rows : []
        }

        WideButton {
            required property pick view

            objectName: "row-" + (view.key + 1)
            kind: Button.Ivory
            alignLeft: true
            mayElide: true
            text: view.name
            caption: view.detail
            onTapped: editor.open(view.key)
        }
    }
    WideButton {
        objectName: "remove-rows"
        visible: sheet.listing && editor.rows.length > 0
        drawing: "bin"
        text: qsTr("Start from an empty sheet")
        onTapped: editor.removeAll()
    }
    FormView {
        visible: !sheet.listing
        form: editor.form
    }
    Paragraph {
        text: editor.help
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
    RowBox {
        visible: !sheet.listing

        WideButton {
            objectName: "row-up"
            enabled: editor.opened > 0
            drawing: "up"
            iconOnly: Viewport.narrow
            text: qsTr("Move up")
            onTapped: editor.move(-1)
        }
        WideButton {
            objectName: "row-down"
            enabled: editor.opened < editor.rows.length - 1
            drawing: "down"
            iconOnly: Viewport.narrow
            text: qsTr("Move down")
            onTapped: editor.move(1)
        }
        WideButton {
            objectName: "remove-row"
            drawing: "bin"
            iconOnly: Viewport.narrow
            text: qsTr("Delete")
            onTapped: editor.remove()
        }
    }
}
