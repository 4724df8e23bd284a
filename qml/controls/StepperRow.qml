pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A stepper after what it counts.
RowBox {
    id: row

    property string name: ""
    property alias label: stepper.label
    property alias value: stepper.value
    property alias min: stepper.min
    property alias max: stepper.max
    property alias decimals: stepper.decimals
    property alias filled: stepper.filled
    property alias blank: stepper.blank

    signal wanted(real value)

    Box.fillHeight: false
    spacing: Theme.gap

    Paragraph {
        text: stepper.label
    }
    Stepper {
        id: stepper

        objectName: row.name
        onWanted: value => row.wanted(value)
    }
}
