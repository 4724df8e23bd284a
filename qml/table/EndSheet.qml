import QtQuick
import Croupier

ConfirmSheet {
    title: qsTr("End the game now?")
    explanation: qsTr("The result will be worked out from how things stand. To go on another day, choose “Stop for today” instead.")
    refusal: qsTr("Keep playing")
    action: qsTr("End the game")
}
