import QtQuick
import Croupier
import Croupier.App

// One line of the dictionary's advice.
Note {
    id: line

    required property remark view
    property bool overCard: false
    // With one, a word can be added to a list.
    property Table table: null

    text: view.text
    drawing: view.good ? "check" : view.fault ? "warning" : "book"
    color: view.fault ? (overCard ? Theme.cardAlarmInk : Theme.feltAlarmInk) : overCard ? Theme.cardInk : Theme.feltInk
    size: Viewport.phone ? Theme.textSmall : Theme.textBody

    Button {
        objectName: line.view.learnt ? "remove-word" : "add-word"
        visible: line.view.lesson !== "" && line.table !== null
        kind: line.overCard ? Button.Tinted : Button.Outline
        text: line.view.learnt ? qsTr("Remove") : qsTr("Add it")
        onTapped: line.table.teach(line.view.lesson, !line.view.learnt)
    }
}
