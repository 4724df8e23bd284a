import QtQuick
import Croupier
import Croupier.App

GridBox {
    id: buttons

    required property ClockDial dial
    property bool labelled: false

    signal used

    Box.fillWidth: labelled
    Box.fillHeight: false
    rowSpacing: Theme.gapTiny
    columnSpacing: Theme.gapTiny

    Button {
        objectName: "clock-toggle"
        Box.fillWidth: true
        iconOnly: !buttons.labelled
        enabled: !buttons.dial.face.over
        drawing: buttons.dial.face.running ? "pause" : "play"
        text: buttons.dial.face.running ? qsTr("Pause") : qsTr("Run")
        onTapped: {
            buttons.dial.clocks.toggle(buttons.dial.clockId);
            buttons.used();
        }
    }
    Button {
        objectName: "clock-restart"
        Box.fillWidth: true
        iconOnly: !buttons.labelled
        drawing: "restart"
        text: qsTr("Restart")
        onTapped: {
            buttons.dial.clocks.restart(buttons.dial.clockId);
            buttons.used();
        }
    }
    Button {
        objectName: "clock-extend"
        Box.fillWidth: true
        horizontalPadding: Theme.gap
        size: buttons.labelled ? Theme.textBody : Theme.textSmall
        text: qsTr("+30 s")
        Accessible.name: qsTr("Add 30 seconds")
        onTapped: {
            buttons.dial.clocks.extend(buttons.dial.clockId);
            buttons.used();
        }
    }
}
