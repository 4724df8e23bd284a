import QtQuick
import Croupier

ConfirmSheet {
    title: qsTr("Delete this class?")
    explanation: qsTr("Its games go to the bin. Emptying the bin erases them, and its pupils’ names.")
    action: qsTr("Delete the class")
}
