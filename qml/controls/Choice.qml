import QtQuick
import Croupier

// One of several, or a toggle. The tick keeps its state from being told by colour alone.
Button {
    property bool selected: false

    kind: selected ? Button.Brass : Button.Outline
    drawing: selected ? "check" : ""
    width: Math.min(implicitWidth, parent ? parent.width : implicitWidth)
    mayElide: true
    horizontalPadding: Theme.gapMedium
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: selected
}
