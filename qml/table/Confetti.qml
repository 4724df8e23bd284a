pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A burst in a winner's colour, from the middle of its parent. Taps go through it.
Item {
    id: confetti

    property int seat: 1
    property real reach: Theme.touch * (Viewport.phone ? 4 : 9)
    property real progress: 0

    function burst() {
        if (Theme.animations)
            flight.restart();
    }

    objectName: "confetti"
    anchors.centerIn: parent
    visible: flight.running

    NumberAnimation {
        id: flight
        target: confetti
        property: "progress"
        from: 0
        to: 1
        duration: Theme.confettiTime
    }
    Repeater {
        model: flight.running ? 48 : 0

        Rectangle {
            required property int index
            // The golden angle spreads them evenly, and the same way each time.
            readonly property real angle: index * 2.4
            readonly property real distance: confetti.reach * Math.sqrt((index + 4) / 52) * (1 - Math.pow(1 - confetti.progress, 4))

            x: Math.cos(angle) * distance
            y: Math.sin(angle) * distance * 0.6 + Math.pow(confetti.progress, 2) * Theme.touch * 2
            width: Theme.gapLarge
            height: Theme.gap
            rotation: index * 50 + confetti.progress * 540
            antialiasing: true
            opacity: Math.min(1, 4 * (1 - confetti.progress))
            color: [Theme.brass, Badges.colour(confetti.seat), Theme.card][index % 3]
        }
    }
}
