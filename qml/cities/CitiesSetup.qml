pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// When the game ends, and the kit that it is played with.
ColumnBox {
    id: setup

    required property NewGame newGame
    required property Navigator navigator

    spacing: Theme.gap

    EndTime {
        id: endTime
        newGame: setup.newGame
    }
    KitEditor {
        id: kit
        newGame: setup.newGame
    }

    component Mode: Choice {
        required property string mode

        objectName: "end-" + mode
        selected: endTime.mode === mode
        onTapped: endTime.mode = mode
    }

    Paragraph {
        text: qsTr("Play")
        color: Theme.feltSoftInk
    }
    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Mode {
            mode: "until"
            text: qsTr("Until the bell")
        }
        Mode {
            mode: "for"
            text: qsTr("For a set time")
        }
        Mode {
            mode: "none"
            text: qsTr("Without a clock")
        }
    }
    RowBox {
        visible: endTime.mode !== "none"

        Paragraph {
            text: endTime.mode === "until" ? qsTr("In %n minute(s), at", "", endTime.minutes) : qsTr("Minutes")
            color: Theme.feltSoftInk
        }
        IconButton {
            objectName: "bell-earlier"
            visible: bell.visible
            kind: Button.Outline
            drawing: "minus"
            repeatable: true
            text: qsTr("Five minutes earlier")
            onTapped: endTime.moveBell(-5)
        }
        Label {
            id: bell
            objectName: "bell"
            visible: endTime.mode === "until"
            text: endTime.bell
            size: Theme.textLarge
            strong: true
        }
        IconButton {
            objectName: "bell-later"
            visible: bell.visible
            kind: Button.Outline
            drawing: "plus"
            repeatable: true
            text: qsTr("Five minutes later")
            onTapped: endTime.moveBell(5)
        }
        Stepper {
            objectName: "minutes"
            visible: endTime.mode === "for"
            label: qsTr("Minutes")
            value: endTime.minutes
            min: 1
            max: 600
            step: 5
            onWanted: minutes => endTime.minutes = minutes
        }
    }
    WideButton {
        objectName: "kit"
        alignLeft: true
        mayElide: true
        drawing: "pencil"
        text: kit.title
        caption: qsTr("Board, cards and taxes: edit or print")
        onTapped: setup.navigator.show("../cities/KitPage.qml", { kit: kit })
    }
}
