import QtQuick
import Croupier

// Says why something was refused, or that it was done. It takes room of its own under the page, so it covers nothing.
Rectangle {
    id: toast

    property alias text: note.text
    property bool alarming: true

    function show(message: string, refusal: bool) {
        alarming = refusal;
        note.text = message;
        timer.restart();
        Messages.said(message);
    }

    objectName: alarming ? "toast" : "news"
    x: Viewport.x
    y: Viewport.y + Viewport.freeHeight
    width: Viewport.width
    height: Math.max(Viewport.phone ? 0 : Theme.touch, note.height + 2 * Theme.gap)
    visible: note.text !== ""
    color: alarming ? Theme.alarm : Theme.brass
    Accessible.role: Accessible.AlertMessage
    Accessible.name: note.text

    Note {
        id: note
        anchors.centerIn: parent
        width: toast.width - 2 * Theme.gapLarge
        drawing: toast.alarming ? "warning" : "flag"
        color: toast.alarming ? Theme.alarmInk : Theme.brassInk
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        maximumLineCount: Viewport.low && Viewport.keyboardHeight > 0 ? 1 : 6
    }
    TapHandler {
        onTapped: note.text = ""
    }
    // A refusal stays until the next step, so that the page does not move while a finger is on its way.
    Timer {
        id: timer
        interval: Theme.newsTime
        onTriggered: {
            if (!toast.alarming)
                note.text = "";
        }
    }
}
