pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A class's shared tables: their codes on one sheet of paper, or on the screen table by table.
Sheet {
    id: sheet

    required property Codes codes
    required property Navigator navigator

    title: qsTr("Every table is shared")

    buttons: [
        WideButton {
            objectName: "stop-sharing"
            text: qsTr("Stop sharing")
            onTapped: {
                sheet.close();
                sheet.codes.stop();
            }
        },
        WideButton {
            objectName: "print-codes"
            kind: Button.Brass
            text: qsTr("Print the codes…")
            onTapped: picker.askToSave("codes.pdf")
        }
    ]

    ReachNote {
        sharing: sheet.codes.first
        platform: sheet.navigator.shell.platform
    }
    Paragraph {
        text: sheet.navigator.shell.platform.sharesByBroker ? qsTr("The printed codes last as long as the broker keeps its address. Tap a table to show its codes here.")
            : qsTr("The printed codes last as long as this device keeps its address on the network. Tap a table to show its codes here.")
        color: Theme.feltSoftInk
    }
    Repeater {
        model: Rows {
            source: sheet.codes.tables
        }

        WideButton {
            required property pick view

            objectName: "codes-" + view.key
            kind: Button.Ivory
            alignLeft: true
            mayElide: true
            drawing: "share"
            text: view.name
            caption: view.detail
            onTapped: {
                sheet.close();
                sheet.navigator.share(sheet.codes.sharingAt(view.key), view.name);
            }
        }
    }
    FilePicker {
        id: picker
        platform: sheet.navigator.shell.platform
        onPicked: files => sheet.codes.printTo(files[0])
    }
}
