import QtQuick
import Croupier
import Croupier.App

// Asks for the address at which a browser meets its phones.
TextSheet {
    id: sheet

    required property Settings settings
    // A function, or null: what the address was wanted for.
    property var onward: null

    function askFor(next: var) {
        onward = next;
        ask(settings.broker);
    }

    title: qsTr("Where do phones meet this table?")
    label: qsTr("The broker’s address")
    explanation: qsTr("A browser shares a table through an MQTT broker, such as %1. Ask whoever runs your network. Every message is sealed, so the broker reads nothing of the game.")
        .arg("wss://broker.example.org/mqtt")
    onSubmitted: text => {
        if (!settings.chooseBroker(text))
            return;
        close();
        if (onward)
            onward();
    }
}
