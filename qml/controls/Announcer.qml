import QtQuick
import Croupier
import Croupier.App

// Says to a screen reader what changes away from its focus. What comes together is said together.
Item {
    id: announcer

    required property Platform platform
    property string text: ""
    property string waiting: ""

    function say(message: string) {
        waiting = Texts.joined([waiting, message], "\n");
        Qt.callLater(announcer.speak); // qmllint disable
    }
    function speak() {
        text = waiting;
        waiting = "";
        if (text !== "")
            platform.announce(announcer, text);
    }

    Accessible.role: Accessible.Notification
    Accessible.name: text

    Connections {
        target: Messages

        function onSaid(message: string) {
            announcer.say(message);
        }
    }
}
