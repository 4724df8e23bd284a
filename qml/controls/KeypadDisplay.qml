import QtQuick
import Croupier
import Croupier.App

// What a keypad holds, beside its range or what is wrong with it.
RowBox {
    id: display

    required property Keypad keypad

    Paragraph {
        objectName: "keypad-problem"
        text: display.keypad.problem || display.keypad.range
        size: Theme.textSmall
        color: display.keypad.problem === "" ? Theme.feltSoftInk : Theme.feltAlarmInk
    }
    Label {
        id: amount
        objectName: "keypad-value"
        text: {
            const keypad = display.keypad;
            const whole = Numbers.whole(Math.trunc(keypad.value), Numbers.language).replace(/^0$/, keypad.value < 0 ? "−0" : "0");
            return keypad.digits === "" ? "–" : whole + keypad.digits.replace(/^\d*/, "").replace(".", keypad.point);
        }
        size: Viewport.low ? Theme.textTitle : Theme.textDisplay
        strong: true
        color: Theme.feltBrassInk
        Accessible.name: qsTr("Amount: %1").arg(text)
        onTextChanged: {
            if (visible && display.keypad.digits !== "")
                Messages.said(amount.text);
        }
    }
}
