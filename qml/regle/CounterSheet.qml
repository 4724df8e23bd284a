import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    property int seat: 0
    property string name: ""

    function ask(challenger: int, challengerName: string) {
        seat = challenger;
        name = challengerName;
        word.clear();
        rule.clear();
        open();
        word.forceActiveFocus();
    }
    function confirm() {
        if (table.submit({ do: "counter_banco", player: seat, word: word.value(), rule: rule.value() }))
            close();
        else
            word.forceActiveFocus();
    }

    title: qsTr("%1 counters the banco").arg(name)

    buttons: WideButton {
        objectName: "confirm-counter"
        kind: Button.Brass
        text: qsTr("Stake everything")
        onTapped: sheet.confirm()
    }

    Field {
        id: word
        objectName: "counter-word"
        Layout.fillWidth: true
        label: qsTr("Word")
        onSubmitted: rule.forceActiveFocus()
    }
    Completions {
        visible: view.dictionary !== "" && word.activeFocus
        table: sheet.table
        field: word
        onPicked: rule.forceActiveFocus()
    }
    Field {
        id: rule
        objectName: "counter-rule"
        Layout.fillWidth: true
        label: qsTr("Rule (optional)")
        onSubmitted: sheet.confirm()
    }
    Note {
        text: (sheet.visible ? sheet.table.ask({ flag: word.text }) : null) ?? ""
    }
    Note {
        text: sheet.visible ? sheet.table.ask({ rule: rule.text, word: word.text }) : ""
    }
}
