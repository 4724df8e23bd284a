import QtQuick
import Croupier
import Croupier.App

// A time of day, five minutes at a tap.
RowBox {
    id: stepper

    property alias time: time.text
    property bool overCard: false

    signal moved(int minutes)

    Box.fillWidth: false
    Box.fillHeight: false

    IconButton {
        objectName: "bell-earlier"
        kind: stepper.overCard ? Button.Ivory : Button.Outline
        drawing: "minus"
        repeatable: true
        text: qsTr("Five minutes earlier")
        onTapped: stepper.moved(-5)
    }
    Label {
        id: time
        objectName: "bell"
        size: Theme.textLarge
        strong: true
        color: stepper.overCard ? Theme.cardInk : Theme.feltInk
    }
    IconButton {
        objectName: "bell-later"
        kind: stepper.overCard ? Button.Ivory : Button.Outline
        drawing: "plus"
        repeatable: true
        text: qsTr("Five minutes later")
        onTapped: stepper.moved(5)
    }
}
