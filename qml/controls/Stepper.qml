pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// − and +, and the keypad behind the number. It shows `value`, and asks its owner to change it.
RowBox {
    id: stepper

    property string label: ""
    property real value: 0
    property bool decimals: false
    property int min: 0
    property int max: 0
    property int step: 1
    // Its number is more likely typed than stepped to, and is seldom zero.
    property bool large: step > 1
    property bool filled: true
    // Shown while it is not filled.
    property string blank: "?"
    property bool showsLabel: false
    property int kind: Button.Outline

    signal wanted(real value)

    // A double would carry its error into the last decimal.
    function stepped(by: int): real {
        return Math.round((value + by) * 100) / 100;
    }

    Box.fillWidth: false
    Box.fillHeight: false
    spacing: 0

    IconButton {
        objectName: stepper.objectName + "-less"
        kind: stepper.kind
        drawing: "minus"
        repeatable: true
        enabled: stepper.filled && stepper.value > stepper.min
        text: qsTr("%1: less").arg(stepper.label)
        onTapped: stepper.wanted(Math.max(stepper.min, stepper.stepped(-stepper.step)))
    }
    Tappable {
        objectName: stepper.objectName + "-value"
        Box.fillWidth: true
        Box.minimumWidth: Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gap
        horizontalPadding: Theme.gapTiny
        opacity: enabled ? 1 : Theme.mutedOpacity
        text: stepper.label + ", " + figure.text
        onTapped: (keypad.get() as KeypadSheet).ask(stepper.filled ? String(stepper.value) : "")

        contentItem: ColumnBox {
            spacing: 0

            Label {
                Box.alignment: Qt.AlignHCenter
                visible: stepper.showsLabel
                text: stepper.label
                size: Theme.textFloor
                color: figure.color
            }
            Label {
                id: figure
                Box.alignment: Qt.AlignCenter
                text: stepper.filled ? Numbers.decimal(stepper.value, Numbers.language) : stepper.blank
                size: Theme.textLarge
                font.underline: stepper.large
                strong: true
                color: stepper.kind === Button.Outline ? Theme.feltInk : Theme.cardInk
            }
        }

        Lazy {
            id: keypad

            KeypadSheet {
                title: stepper.label
                min: stepper.min
                max: stepper.max
                decimals: stepper.decimals
                onPicked: value => stepper.wanted(value)
            }
        }
    }
    IconButton {
        objectName: stepper.objectName + "-more"
        kind: stepper.kind
        drawing: "plus"
        repeatable: true
        enabled: !stepper.filled || stepper.value < stepper.max
        text: qsTr("%1: more").arg(stepper.label)
        onTapped: {
            const first = Math.max(stepper.min, stepper.large ? stepper.step : 0);
            stepper.wanted(Math.min(stepper.max, stepper.filled ? stepper.stepped(stepper.step) : first));
        }
    }
}
