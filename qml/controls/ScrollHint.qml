import QtQuick
import QtQuick.Templates as T
import Croupier

// Stays in sight for as long as there is more to scroll to.
T.ScrollBar {
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    interactive: false
    visible: size < 0.999
    padding: Theme.stroke
    minimumSize: 0.1

    contentItem: Rectangle {
        implicitWidth: Theme.gapTiny
        implicitHeight: Theme.gapTiny
        radius: Theme.gapTiny
        color: Theme.line
    }
}
