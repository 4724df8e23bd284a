import QtQuick
import Croupier
import Croupier.App

// Shown in place of the app when its database cannot be used.
Window {
    id: window

    required property StorageFault fault

    visible: true
    width: Theme.sheetWidth
    height: Theme.sheetWidth
    title: "Croupier"
    color: Theme.felt

    Component.onCompleted: {
        Viewport.x = Viewport.y = Viewport.keyboardHeight = Viewport.messageHeight = 0;
        Viewport.width = Qt.binding(() => window.width);
        Viewport.height = Qt.binding(() => window.height);
    }

    Scroller {
        anchors.fill: parent
        padding: Theme.gapHuge
        maximumWidth: Theme.sheetWidth
        centred: true

        RowBox {
            spacing: Theme.gapMedium

            Drawing {
                name: "logo"
                size: Theme.touchLarge
            }
            Paragraph {
                text: qsTr("Croupier cannot open its games")
                size: Theme.textTitle
                strong: true
            }
        }
        Note {
            text: window.fault.message
        }
        Paragraph {
            visible: window.fault.damaged
            text: window.fault.backupDate === ""
                  ? qsTr("No usable automatic backup was found. Croupier can start afresh with every game that can still be read.")
                  : qsTr("Croupier can go back to its last good backup, and add every game that can still be read.")
        }
        Paragraph {
            text: window.fault.damaged ? qsTr("The damaged file will be kept, in a folder of its own inside %1").arg(window.fault.folder)
                                       : window.fault.folder
            size: Theme.textSmall
            color: Theme.feltSoftInk
        }
        Button {
            objectName: "recover"
            Box.fillWidth: true
            Box.topMargin: Theme.gap
            Box.preferredHeight: Theme.touchLarge
            visible: window.fault.damaged
            kind: Button.Brass
            text: window.fault.backupDate === "" ? qsTr("Keep what can be read") : qsTr("Restore the backup")
            caption: window.fault.backupDate
            onTapped: window.fault.recover()
        }
        Button {
            objectName: "retry"
            Box.fillWidth: true
            kind: window.fault.damaged ? Button.Outline : Button.Brass
            text: qsTr("Try again")
            onTapped: window.fault.retryWanted()
        }
    }
}
