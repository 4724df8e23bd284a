import QtQuick
import Croupier

TextSheet {
    title: qsTr("Stop for today")
    label: qsTr("A reminder for next time (optional)")
    actionText: qsTr("Stop for today")
    explanation: qsTr("All clocks pause, and the game waits on the home screen. The reminder is for you alone, and goes when you play on.")
}
