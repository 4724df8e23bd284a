import QtQuick
import Croupier
import Croupier.App

// A game's title, date and note.
Sheet {
    id: sheet

    required property Table table
    required property Platform platform

    function ask() {
        name.text = table.title;
        note.text = table.note;
        date.today = platform.today();
        date.day = table.day;
        open();
        name.forceActiveFocus();
    }
    function save() {
        if (table.describe(name.value(), note.value(), date.day))
            close();
    }

    title: qsTr("Title, date and note")

    buttons: WideButton {
        objectName: "save-description"
        kind: Button.Brass
        text: qsTr("Save")
        onTapped: sheet.save()
    }

    DayField {
        id: date
    }
    Field {
        id: name
        objectName: "game-title"
        Box.fillWidth: true
        label: qsTr("Title")
        onSubmitted: note.forceActiveFocus()
    }
    Field {
        id: note
        objectName: "game-note"
        Box.fillWidth: true
        label: qsTr("Note")
        onSubmitted: sheet.save()
    }
}
