import QtQuick
import QtQuick.Controls.Basic as Basic
import Croupier

// Stays in sight for as long as there is more to scroll to.
Basic.ScrollBar {
    interactive: false
    visible: size < 0.999
    padding: Theme.stroke
    minimumSize: 0.1
    background: null

    contentItem: Rectangle {
        implicitWidth: Theme.gapTiny
        implicitHeight: Theme.gapTiny
        radius: Theme.gapTiny
        color: Theme.line
    }
}
