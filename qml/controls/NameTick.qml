import QtQuick
import Croupier
import Croupier.App

// One of a NameGrid, ticked or not.
Button {
    required property bool ticked

    Box.fillWidth: true
    Box.preferredWidth: Theme.touch
    kind: ticked ? Button.Ivory : Button.Outline
    drawing: ticked ? "check" : "close"
    alignLeft: true
    mayElide: true
    horizontalPadding: Theme.gap
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: ticked
}
