pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The amounts of a payment that take one tap.
RowBox {
    id: row

    required property payment payment
    property real chosen: 0
    property int kind: Button.Outline

    signal picked(real amount)

    spacing: Theme.gapTiny

    Repeater {
        model: Rows {
            source: row.payment.quickAmounts
        }

        WideButton {
            required property pick view

            objectName: "amount-" + view.value
            Box.preferredWidth: Theme.touch
            horizontalPadding: Theme.stroke
            kind: row.chosen === view.value ? Button.Brass : row.kind
            repeatable: true
            mayElide: true
            text: view.name
            onTapped: row.picked(view.value)
        }
    }
}
