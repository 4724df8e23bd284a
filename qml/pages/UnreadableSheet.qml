import QtQuick
import Croupier
import Croupier.App

// Says why a stored game cannot be opened, and offers to get it out of the way.
ConfirmSheet {
    required property Shell shell
    property string gameId: ""

    function tell(id: string, reason: string) {
        gameId = id;
        explanation = reason;
        open();
    }

    title: qsTr("This game cannot be opened")
    action: qsTr("Move to the bin")
    onConfirmed: shell.setBinned(gameId, true)
}
