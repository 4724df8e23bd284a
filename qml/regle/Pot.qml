import QtQuick
import Croupier
import Croupier.App

RowBox {
    id: pot

    required property int chips
    property bool small: false

    objectName: "pot"
    Box.fillWidth: false
    Box.fillHeight: false
    spacing: Theme.gap
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Pot") + ", " + chips

    Drawing {
        name: "regle/pot"
        size: pot.small ? Theme.iconLarge : Theme.touch * 2
        opacity: pot.chips > 0 ? 1 : Theme.disabledOpacity
    }
    ColumnBox {
        spacing: 0

        Heading {
            Box.fillWidth: false
            visible: !pot.small
            text: qsTr("Pot")
        }
        Figure {
            objectName: "pot-chips"
            value: pot.chips
            size: pot.small ? Theme.iconLarge - Theme.gapTiny : Theme.textFigure
        }
    }
}
