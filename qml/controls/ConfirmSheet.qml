import QtQuick
import Croupier

// For the few things that Undo cannot bring back.
Sheet {
    id: sheet

    property string action: ""
    property alias explanation: explanation.text

    signal confirmed

    buttons: [
        WideButton {
            objectName: "cancel"
            text: qsTr("Keep")
            onTapped: sheet.close()
        },
        WideButton {
            objectName: "confirm"
            kind: Button.Alarm
            text: sheet.action
            onTapped: {
                sheet.close();
                sheet.confirmed();
            }
        }
    ]

    Paragraph {
        id: explanation
    }
}
