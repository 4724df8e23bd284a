pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Digits only, so that an amount is never a guess. The first digit replaces what was there.
GridBox {
    id: keypad

    property int min: 0
    property int max: 0
    // It takes up to two.
    property bool decimals: false
    property string digits: ""
    property bool untouched: true
    property bool negative: false
    // Set by a key that cannot be part of a whole number, until the amount is erased.
    property bool spoilt: false

    readonly property string point: Qt.locale(Numbers.language).decimalPoint
    readonly property real value: Number(digits) * (negative ? -1 : 1)
    readonly property bool valid: !spoilt && digits !== "" && value >= min && value <= max
    readonly property bool outOfRange: !valid && !untouched && digits !== ""
    readonly property string problem: spoilt ? notANumber : outOfRange ? range : ""
    readonly property string notANumber: decimals
        ? qsTr("Not a number. Erase, then type it again.") : qsTr("Whole numbers only. Erase, then type it again.")
    readonly property string range: qsTr("From %1 to %2")
        .arg(Numbers.whole(min, Numbers.language)).arg(Numbers.whole(max, Numbers.language))

    signal submitted

    function reset(initial: string) {
        negative = initial.startsWith("-");
        digits = initial.replace("-", "");
        untouched = true;
        spoilt = false;
    }
    function type(digit: string) {
        if (untouched)
            negative = false;
        const [whole, ...parts] = ((untouched ? "" : digits) + digit).split(".");
        digits = String(Number(whole.slice(0, 10))) + (parts.length > 0 ? "." + parts[0].slice(0, 2) : "");
        untouched = false;
    }
    function erase() {
        digits = spoilt ? "" : digits.slice(0, -1);
        untouched = spoilt = false;
    }
    function flipSign() {
        negative = !negative;
        untouched = false;
    }

    Box.fillWidth: true
    columns: Viewport.low ? 6 : 3
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    Keys.onPressed: event => {
        event.accepted = true;
        if (/^[0-9]$/.test(event.text))
            keypad.type(event.text);
        else if (keypad.decimals && /^[.,]$/.test(event.text))
            keypad.type(".");
        else if (event.key === Qt.Key_Backspace)
            keypad.erase();
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            keypad.submitted();
        else if (event.text === "-" && keypad.min < 0)
            keypad.flipSign();
        else if (/^[!-~]$/.test(event.text))
            keypad.spoilt = true;
        else
            event.accepted = false;
    }

    Repeater {
        model: `1 2 3 4 5 6 7 8 9 ${keypad.min < 0 ? "+/−" : "00"} 0${keypad.decimals ? " ." : ""}`.split(" ")

        WideButton {
            required property string modelData

            objectName: "key-" + modelData
            Box.preferredWidth: Theme.touch
            kind: Button.Ivory
            size: Theme.textTitle
            repeatable: true
            text: modelData === "." ? keypad.point : modelData
            onTapped: modelData === "+/−" ? keypad.flipSign() : keypad.type(modelData)
        }
    }
    WideButton {
        objectName: "key-erase"
        Box.columnSpan: keypad.decimals ? keypad.columns : 1
        Box.preferredWidth: Theme.touch
        drawing: "erase"
        iconOnly: true
        repeatable: true
        text: qsTr("Erase")
        onTapped: keypad.erase()
    }
}
