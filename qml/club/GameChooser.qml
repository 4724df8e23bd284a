pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One of the games that are known here, or any other by its name.
Item {
    id: chooser

    signal chosen(string name)

    function ask(known: list<pick>) {
        picking.candidates = known;
        picking.open();
    }

    visible: false

    PickSheet {
        id: picking

        title: qsTr("Which game?")
        onPicked: pick => chooser.chosen(pick.name)

        buttons: WideButton {
            objectName: "another-game"
            drawing: "pencil"
            text: qsTr("Another game…")
            onTapped: {
                picking.close();
                naming.ask("");
            }
        }
    }
    TextSheet {
        id: naming

        title: qsTr("Which game?")
        label: qsTr("Name")
        actionText: qsTr("Add")
        onSubmitted: text => {
            close();
            if (text.trim() !== "")
                chooser.chosen(text);
        }
    }
}
