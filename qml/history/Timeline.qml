import QtQuick
import Croupier
import Croupier.App

// Drag along it, step with the arrows, or let it play.
RowBox {
    id: timeline

    required property Review review

    function goTo(step: int) {
        playing.stop();
        review.step = step;
    }

    Box.fillHeight: false
    spacing: 0
    onVisibleChanged: playing.stop()

    Timer {
        id: playing
        interval: Theme.stepTime
        repeat: true
        onTriggered: {
            timeline.review.step += 1;
            running = timeline.review.step < timeline.review.steps;
        }
    }
    IconButton {
        objectName: "auto-play"
        enabled: timeline.review.steps > 0
        drawing: playing.running ? "pause" : "play"
        text: playing.running ? qsTr("Pause") : qsTr("Play the game back")
        onTapped: {
            timeline.review.showsCorrections = false;
            if (!playing.running && timeline.review.step === timeline.review.steps)
                timeline.review.step = 0;
            playing.running = !playing.running;
        }
    }
    IconButton {
        objectName: "step-back"
        enabled: timeline.review.step > 0
        repeatable: true
        drawing: "back"
        text: qsTr("Previous entry")
        onTapped: timeline.goTo(timeline.review.step - 1)
    }
    Slider {
        objectName: "timeline"
        to: timeline.review.steps
        stepSize: 1
        value: timeline.review.step
        Accessible.name: qsTr("Timeline")
        onMoved: timeline.goTo(Math.round(value))
    }
    IconButton {
        objectName: "step-forward"
        enabled: timeline.review.step < timeline.review.steps
        repeatable: true
        drawing: "forward"
        text: qsTr("Next entry")
        onTapped: timeline.goTo(timeline.review.step + 1)
    }
}
