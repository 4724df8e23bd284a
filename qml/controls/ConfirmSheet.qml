import QtQuick
import Croupier

// For ending a game, and for the few things that Undo cannot bring back.
Sheet {
    id: sheet

    property string action: ""
    property string refusal: qsTr("Keep")
    property alias explanation: explanation.text
    // Another way on, if there is one. It is the one to prefer.
    property string alternative: ""

    signal confirmed
    signal alternativeTaken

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
    WideButton {
        objectName: "alternative"
        visible: text !== ""
        kind: Button.Brass
        mayElide: true
        text: sheet.alternative
        onTapped: {
            sheet.close();
            sheet.alternativeTaken();
        }
    }
}
