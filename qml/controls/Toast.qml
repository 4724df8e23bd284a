import QtQuick
import Croupier

// Says why something was refused. Taps go through it.
Rectangle {
    id: toast

    property alias text: note.text

    function show(message: string) {
        note.text = message;
        timer.restart();
    }

    objectName: "toast"
    x: Math.round((Viewport.width - width) / 2)
    y: Theme.gapTiny
    width: Math.min(Theme.sheetWidth, Viewport.width - 2 * Theme.gapTiny)
    height: Math.max(Theme.touch, note.height + 2 * Theme.gap)
    visible: note.text !== ""
    radius: Theme.radius
    color: Theme.alarm
    Accessible.role: Accessible.AlertMessage
    Accessible.name: note.text

    Note {
        id: note
        anchors.centerIn: parent
        width: toast.width - 2 * Theme.gapLarge
        color: Theme.alarmInk
        maximumLineCount: 6
    }
    Timer {
        id: timer
        interval: Theme.toastTime
        onTriggered: note.text = ""
    }
}
