import QtQuick
import Croupier
import Croupier.App

// A game's title, date and note, and what was played.
Sheet {
    id: sheet

    required property Table table
    required property Platform platform
    property int namesakes: 0

    function ask() {
        subject.text = table.subject;
        namesakes = table.namesakes();
        everywhere.selected = false;
        name.text = table.title;
        note.text = table.note;
        date.today = platform.today();
        date.day = table.day;
        open();
        if (!table.hasSubject)
            name.forceActiveFocus();
    }
    function save() {
        const named = subject.value() === table.subject || table.nameGame(subject.text, everywhere.selected);
        if (named && table.describe(name.value(), note.value(), date.day))
            close();
    }

    title: table.hasSubject ? qsTr("Game, date and note") : qsTr("Title, date and note")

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
        id: subject
        objectName: "game-name"
        Box.fillWidth: true
        visible: sheet.table.hasSubject
        label: qsTr("Which game?")
        onSubmitted: sheet.save()
    }
    Choice {
        id: everywhere
        objectName: "rename-everywhere"
        Box.fillWidth: true
        visible: sheet.namesakes > 0 && subject.text !== sheet.table.subject
        mayElide: true
        text: qsTr("Also the %n other game(s) called “%1”", "", sheet.namesakes).arg(sheet.table.subject)
        Accessible.role: Accessible.CheckBox
        onTapped: selected = !selected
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
