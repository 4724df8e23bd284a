import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// Makes a clock's ring visible, over whatever is on the screen. Taps go through it.
Rectangle {
    id: flash

    required property TableClocks clocks

    objectName: "flash"
    parent: T.Overlay.overlay
    anchors.fill: parent
    z: 1
    visible: timer.running
    color: Theme.brass
    opacity: 0.55

    NumberAnimation {
        target: flash
        property: "opacity"
        running: flash.visible && Theme.animations
        from: 0.8
        to: 0.1
        duration: Theme.flashTime
    }

    Timer {
        id: timer
        interval: Theme.flashTime
    }
    Connections {
        target: flash.clocks

        function onRang() {
            flash.opacity = 0.55;
            timer.restart();
            Messages.said(qsTr("Time is up"));
        }
    }
}
