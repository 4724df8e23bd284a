import QtQuick
import Croupier
import Croupier.App

// One line of the dictionary's advice.
Note {
    required property remark view
    property bool overCard: false

    text: view.text
    drawing: view.good ? "check" : view.fault ? "warning" : "book"
    color: view.fault ? (overCard ? Theme.cardAlarmInk : Theme.feltAlarmInk) : overCard ? Theme.cardInk : Theme.feltInk
    size: Viewport.phone ? Theme.textSmall : Theme.textBody
}
