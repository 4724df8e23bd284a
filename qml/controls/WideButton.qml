import QtQuick
import Croupier
import Croupier.App

// A button that shares a row's width with its neighbours.
Button {
    Box.fillWidth: true
    Box.minimumWidth: Theme.touch
    Box.preferredHeight: Math.max(implicitHeight, Viewport.phone ? Theme.touch : Theme.touchLarge)
}
