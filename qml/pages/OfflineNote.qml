import QtQuick
import Croupier
import Croupier.App

// Whether the web app would start without a network, and why not.
Note {
    required property Platform platform
    readonly property bool amiss: platform.offline === Platform.Unfetched || platform.offline === Platform.Forbidden

    objectName: "offline"
    size: Theme.textSmall
    color: amiss ? Theme.feltAlarmInk : Theme.feltSoftInk
    drawing: amiss ? "warning" : platform.offline === Platform.Ready ? "check" : "import"
    text: {
        switch (platform.offline) {
        case Platform.Ready:
            return qsTr("Ready to work offline");
        case Platform.Fetching:
            return qsTr("Getting ready to work offline… Stay connected.");
        case Platform.Unfetched:
            return qsTr("Not ready to work offline: some files did not arrive whole, or found no room. Trying again…");
        case Platform.Forbidden:
            return qsTr("Not ready to work offline: this browser forbids it, as a private window or a school’s settings may.");
        }
        return "";
    }
}
