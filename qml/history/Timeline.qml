import QtQuick
import QtQuick.Templates as T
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
    T.Slider {
        id: slider
        objectName: "timeline"
        Box.fillWidth: true
        Box.preferredHeight: Theme.touch
        implicitWidth: Theme.touch
        padding: Theme.gap
        to: timeline.review.steps
        stepSize: 1
        value: timeline.review.step
        Accessible.name: qsTr("Timeline")
        onMoved: timeline.goTo(Math.round(value))

        background: Rectangle {
            x: slider.leftPadding
            y: (slider.height - height) / 2
            width: slider.availableWidth
            height: Theme.gap
            radius: height / 2
            color: Theme.line

            Rectangle {
                width: slider.position * parent.width
                height: parent.height
                radius: parent.radius
                color: Theme.feltBrassInk
            }
        }
        handle: Drawing {
            x: slider.leftPadding + slider.position * (slider.availableWidth - width)
            y: (slider.height - height) / 2
            name: "chip"
            size: slider.visualFocus ? Theme.touch : Theme.iconLarge
            color: Theme.chip
        }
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
