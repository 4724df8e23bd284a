import QtQuick
import Croupier
import Croupier.App

// Why no phone can reach a shared table, if that is known.
Note {
    required property Sharing sharing
    required property Platform platform

    objectName: "no-network"
    text: {
        if (sharing?.trouble)
            return sharing.trouble;
        if (sharing?.on && platform.mayDoze)
            return qsTr("This device may lock its screen, and phones then lose the table. Turn Auto-Lock off while you play.");
        if (!sharing || sharing.reachable)
            return "";
        return platform.sharesByBroker ? qsTr("Only this device can open these links. For phones, publish the site.")
                                       : qsTr("Only this device can open these links. For phones, join a Wi-Fi network or start a hotspot.");
    }
    size: Theme.textSmall
}
