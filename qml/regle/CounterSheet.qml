pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    property int seat: 1
    readonly property offer counter: offers.of(seat).counter

    function askFor(challenger: int) {
        seat = challenger;
        open();
        word.forceActiveFocus();
    }
    function confirm() {
        if (table.take(counter.given(word.value()).given(rule.value()))) {
            word.clear();
            rule.clear();
            close();
        } else {
            word.forceActiveFocus();
        }
    }

    component Begun: Draft {
        among: sheet.table.drafts
        about: sheet.view.series.length + " " + sheet.seat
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
        draft: Begun { name: "counter-word" }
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
        draft: Begun { name: "counter-rule" }
        onSubmitted: sheet.confirm()
    }
    Note {
        text: sheet.visible ? sheet.view.adviser.flagOn(word.text) : ""
    }
    Note {
        text: sheet.visible ? sheet.view.adviser.onRule(rule.text, word.text) : ""
    }
}
