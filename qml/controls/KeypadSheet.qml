import QtQuick
import Croupier

Sheet {
    id: sheet

    property alias min: keypad.min
    property alias max: keypad.max
    property alias decimals: keypad.decimals

    signal picked(real value)

    function ask(initial: string) {
        keypad.reset(initial);
        open();
        keypad.forceActiveFocus();
    }
    function confirm() {
        if (!keypad.valid)
            return;
        close();
        picked(keypad.value);
    }

    preferredWidth: Viewport.low ? Theme.sheetWidth : Theme.touch * 8

    buttons: WideButton {
        objectName: "keypad-ok"
        kind: Button.Brass
        enabled: keypad.valid
        text: qsTr("OK")
        onTapped: sheet.confirm()
    }

    KeypadDisplay {
        keypad: keypad
    }
    Keypad {
        id: keypad
        onSubmitted: sheet.confirm()
    }
}
