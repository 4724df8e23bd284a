import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The base of everything that can be tapped.
T.AbstractButton {
    id: control

    // A stepper's or a keypad's key takes quick taps one after the other.
    property bool repeatable: false
    // It only opens something to look at, so it still works in a review.
    property bool browses: false
    // If there is one, a tap says it and does nothing else.
    property string whyNot: ""
    property real radius: Theme.radius

    signal tapped

    function trigger() {
        if (!browses && frozenIn(parent))
            return;
        if (whyNot === "")
            tapped();
        else
            Messages.complained(whyNot);
    }
    function frozenIn(item: var): bool {
        return item !== null && (item.frozen ?? frozenIn(item.parent));
    }

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    // A tap leaves the focus, and so the keyboard, with the field that has it.
    focusPolicy: Qt.TabFocus
    hoverEnabled: false
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: whyNot
    Accessible.onPressAction: control.trigger()
    Keys.onReturnPressed: control.trigger()
    Keys.onEnterPressed: control.trigger()

    onClicked: {
        if (!repeatable)
            TapGuard.arm();
        trigger();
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
