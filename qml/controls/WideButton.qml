import QtQuick
import Croupier
import Croupier.App

// A button that shares a row's width with its neighbours.
Button {
    Layout.fillWidth: true
    Layout.minimumWidth: Theme.touch
    Layout.preferredHeight: Math.max(implicitHeight, Viewport.phone ? Theme.touch : Theme.touchLarge)
}
