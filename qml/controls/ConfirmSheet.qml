import QtQuick
import Croupier

// For ending a game, and for the few things that Undo cannot bring back.
Sheet {
    id: sheet

    property string action: ""
    property string refusal: qsTr("Keep")
    property alias explanation: explanation.text

    signal confirmed

    buttons: [
        WideButton {
            objectName: "cancel"
            text: sheet.refusal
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
