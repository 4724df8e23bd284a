import QtQuick
import Croupier

// One line of the dictionary's advice. Its tone is "good", "fault" or "plain".
Note {
    property string tone: "plain"
    property string words: ""
    property bool overCard: false

    text: words
    drawing: tone === "good" ? "check" : tone === "fault" ? "warning" : "book"
    color: tone === "fault" ? (overCard ? Theme.cardAlarmInk : Theme.feltAlarmInk) : overCard ? Theme.cardInk : Theme.feltInk
    size: Viewport.phone ? Theme.textSmall : Theme.textBody
}
