import QtQuick
import Croupier

// Says why something was refused, or gives the table news. Taps go through it.
Rectangle {
    id: toast

    property alias text: note.text
    property bool alarming: true

    function show(message: string) {
        note.text = message;
        timer.restart();
    }

    x: Viewport.x + Math.round((Viewport.width - width) / 2)
    y: Viewport.y + Theme.gapTiny
    width: Math.min(Theme.sheetWidth, Viewport.width - 2 * Theme.gapTiny)
    height: Math.max(Theme.touch, note.height + 2 * Theme.gap)
    visible: note.text !== ""
    radius: Theme.radius
    color: alarming ? Theme.alarm : Theme.brass
    Accessible.role: Accessible.AlertMessage
    Accessible.name: note.text

    Note {
        id: note
        anchors.centerIn: parent
        width: toast.width - 2 * Theme.gapLarge
        drawing: toast.alarming ? "warning" : "flag"
        color: toast.alarming ? Theme.alarmInk : Theme.brassInk
        maximumLineCount: 6
    }
    Timer {
        id: timer
        interval: toast.alarming ? Theme.toastTime : Theme.newsTime
        onTriggered: note.text = ""
    }
}
