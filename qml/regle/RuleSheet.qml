import QtQuick
import Croupier
import Croupier.App

// Notes a contender's rule, with advice as it is typed.
TextSheet {
    id: sheet

    required property Table table
    property int seat: 0
    property string name: ""
    property string word: ""

    function askFor(contender: int, contenderName: string, contenderWord: string, rule: string, rivals: string) {
        seat = contender;
        name = contenderName;
        word = contenderWord;
        explanation = rivals;
        ask(rule);
    }

    title: word === "" ? name : name + " · " + word
    label: qsTr("Rule")
    advice: visible ? table.ask({ rule: text, word: word }) : ""
    onSubmitted: text => {
        if (text.trim() === "" || table.submit({ do: "state_rule", player: seat, rule: text }))
            close();
    }
}
