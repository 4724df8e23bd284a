import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

T.Slider {
    id: slider

    Box.fillWidth: true
    Box.preferredHeight: Theme.touch
    implicitWidth: Theme.touch
    padding: Theme.gap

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
