import QtQuick
import Croupier
import Croupier.App

// Why no phone can reach a shared table, if that is known.
Note {
    required property Sharing sharing
    required property Platform platform

    objectName: "no-network"
    text: {
        if (sharing?.cutOff)
            return qsTr("The broker at %1 does not answer. Check the network, or its address in Settings.").arg(sharing.shownAddress);
        if (!sharing || sharing.reachable)
            return "";
        return platform.sharesByBroker ? qsTr("Only this device can open these links. For phones, publish the site.")
                                       : qsTr("Only this device can open these links. For phones, join a Wi-Fi network or start a hotspot.");
    }
    size: Theme.textSmall
}
