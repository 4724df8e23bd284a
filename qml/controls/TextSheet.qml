import QtQuick
import Croupier
import Croupier.App

// Asks for one line. Its owner closes it once the text is accepted, so a refusal keeps what was typed.
Sheet {
    id: sheet

    property alias label: field.label
    property alias text: field.text
    property alias draft: field.draft
    property alias actionText: field.actionText
    property alias advice: note.text
    property alias explanation: explanation.text

    signal submitted(string text)

    function ask(initial: string) {
        field.saved = initial;
        field.text = field.begun;
        open();
        field.forceActiveFocus();
    }

    Field {
        id: field
        objectName: "sheet-field"
        Box.fillWidth: true
        actionText: qsTr("Save")
        onSubmitted: text => sheet.submitted(text)
    }
    Note {
        id: note
    }
    Paragraph {
        id: explanation
        color: Theme.feltSoftInk
    }
}
