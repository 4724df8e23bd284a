pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// When the game ends, and the kit that it is played with.
ColumnBox {
    id: setup

    required property NewGame newGame
    required property Navigator navigator
    // Null unless a class is being dealt.
    property Dealer dealer: null
    // Not a child, since the kit's page may outlive this one.
    readonly property KitEditor kit: kitMaker.createObject(null, { newGame: newGame }) as KitEditor
    readonly property bool forAClass: newGame.classId !== ""

    spacing: Theme.gap

    EndTime {
        id: endTime
        newGame: setup.newGame
        dealer: setup.dealer
    }
    Component {
        id: kitMaker

        KitEditor {}
    }

    component Mode: Choice {
        required property string mode

        objectName: "end-" + mode
        selected: endTime.mode === mode
        onTapped: endTime.mode = mode
    }

    Paragraph {
        text: setup.forAClass ? "" : qsTr("Play")
        color: Theme.feltSoftInk
    }
    Flow {
        Box.fillWidth: true
        visible: !setup.forAClass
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
            text: endTime.mode === "until" ? qsTr("In %n minute(s), at", "", endTime.minutes) : qsTr("Minutes of play")
            color: Theme.feltSoftInk
        }
        BellStepper {
            visible: endTime.mode === "until"
            time: endTime.bell
            onMoved: minutes => endTime.moveBell(minutes)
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
    Paragraph {
        objectName: "pace"
        text: endTime.pace
    }
    WideButton {
        objectName: "kit"
        alignLeft: true
        mayElide: true
        drawing: "pencil"
        text: setup.kit.title
        caption: qsTr("Board, cards and taxes: edit or print")
        onTapped: setup.navigator.show("../cities/KitPage.qml", { kit: setup.kit })
    }
    WideButton {
        objectName: "rehearse"
        enabled: !setup.dealer?.problem
        alignLeft: true
        drawing: "play"
        text: qsTr("Rehearse")
        caption: qsTr("A class of simulated pupils")
        onTapped: setup.navigator.show("../cities/classes/RehearsalPage.qml", { rehearsal: endTime.rehearse(setup.navigator.shell) })
    }
}
