import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    readonly property regleView view: table.view
    property offer counter

    function ask(offered: offer) {
        counter = offered;
        word.clear();
        rule.clear();
        open();
        word.forceActiveFocus();
    }
    function confirm() {
        if (table.take(counter.given(word.value()).given(rule.value())))
            close();
        else
            word.forceActiveFocus();
    }

    title: counter.next.question

    buttons: WideButton {
        objectName: "confirm-counter"
        kind: Button.Brass
        text: qsTr("Stake everything")
        onTapped: sheet.confirm()
    }

    Field {
        id: word
        objectName: "counter-word"
        Box.fillWidth: true
        label: qsTr("Word")
        onSubmitted: rule.forceActiveFocus()
    }
    Completions {
        visible: hasDictionary && word.activeFocus
        table: sheet.table
        field: word
        onPicked: rule.forceActiveFocus()
    }
    Field {
        id: rule
        objectName: "counter-rule"
        Box.fillWidth: true
        label: qsTr("Rule (optional)")
        onSubmitted: sheet.confirm()
    }
    Note {
        text: sheet.visible ? sheet.view.adviser.flagOn(word.text) : ""
    }
    Note {
        text: sheet.visible ? sheet.view.adviser.onRule(rule.text, word.text) : ""
    }
}
