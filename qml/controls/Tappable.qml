import QtQuick
import QtQuick.Controls.Basic as Basic
import Croupier
import Croupier.App

// The base of everything that can be tapped.
Basic.AbstractButton {
    id: control

    // A stepper's or a keypad's key takes quick taps one after the other.
    property bool repeatable: false
    property real radius: Theme.radius

    signal tapped

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    // A tap leaves the focus, and so the keyboard, with the field that has it.
    focusPolicy: Qt.TabFocus
    hoverEnabled: false
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: control.tapped()
    Keys.onReturnPressed: control.tapped()
    Keys.onEnterPressed: control.tapped()

    onClicked: {
        if (!repeatable)
            TapGuard.arm();
        tapped();
    }

    Rectangle {
        z: 1
        anchors.fill: parent
        visible: control.down || control.visualFocus
        radius: control.radius
        color: control.down ? Theme.pressed : Theme.none
        border.color: Theme.chip
        border.width: control.visualFocus ? Theme.strokeBold : 0
    }
}
