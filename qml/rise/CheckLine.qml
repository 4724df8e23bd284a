import QtQuick
import Croupier
import Croupier.App

// A player or a family, with a number to check.
Card {
    id: line

    property string name: ""
    property string family: ""
    property alias value: stepper.value
    property alias min: stepper.min
    property alias max: stepper.max
    property alias filled: stepper.filled

    signal wanted(int value)

    Box.fillWidth: true
    implicitHeight: Viewport.phone ? Theme.touch : Theme.touch * 1.75
    raised: false

    RowBox {
        x: Theme.gapMedium
        width: line.width - x - (Viewport.phone ? 0 : Theme.gapLarge)
        height: line.height
        spacing: Theme.gap

        Suit {
            visible: family !== ""
            family: line.family
            size: Viewport.phone ? Theme.icon : Theme.iconLarge
        }
        Label {
            Box.fillWidth: true
            Box.preferredHeight: Theme.touch
            text: line.name
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: true
            shrinks: true
            mayElide: true
            color: Theme.cardInk
        }
        Stepper {
            id: stepper
            objectName: line.objectName
            label: line.name
            kind: Viewport.phone ? Button.BareOnCard : Button.Tinted
            onWanted: value => {
                if (!line.filled || value !== line.value)
                    line.wanted(value);
            }
        }
    }
}
