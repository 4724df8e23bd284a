import QtQuick
import Croupier
import Croupier.App

// A warning or a piece of advice, with its sign.
RowBox {
    id: note

    property string text: ""
    property color color: Theme.feltAlarmInk
    property string drawing: "warning"
    property int size: Theme.textBody
    property int maximumLineCount: 100

    Box.fillWidth: true
    Box.fillHeight: false
    visible: text !== ""
    spacing: Theme.gap

    Drawing {
        name: note.drawing
        size: Theme.iconSmall
        color: note.color
    }
    Paragraph {
        text: note.text
        color: note.color
        size: note.size
        maximumLineCount: note.maximumLineCount
        mayElide: true
    }
}
