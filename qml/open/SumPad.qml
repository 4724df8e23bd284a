pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A keypad for a number or a sum such as 87+3×4. Its owner keeps what is typed.
GridBox {
    id: pad

    property string typed: ""
    // The next digit starts afresh.
    property bool replaces: false
    property bool products: true
    property alias action: action
    readonly property string point: Qt.locale(Numbers.language).decimalPoint
    readonly property real gap: Viewport.phone ? Theme.gapTiny : Theme.gap
    readonly property int mostCharacters: 40

    signal edited(string typed)

    function press(key: string) {
        const sign = "+−×".includes(key);
        const kept = replaces && !"+×".includes(key) ? "" : typed;
        // A second sign takes the place of the first.
        edited(((sign ? kept.replace(key === "−" ? /[+−]$/ : /[+−×]+$/, "") : kept) + key).slice(0, mostCharacters));
    }

    columns: 5
    rowSpacing: gap
    columnSpacing: gap

    Keys.onPressed: event => {
        event.accepted = true;
        if (/^[0-9+-]$/.test(event.text))
            pad.press(event.text.replace("-", "−"));
        else if (products && /^[*x×]$/.test(event.text))
            pad.press("×");
        else if (/^[.,]$/.test(event.text))
            pad.press(point);
        else if (event.key === Qt.Key_Backspace)
            pad.edited(pad.typed.slice(0, -1));
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            action.trigger();
        else if (/^[!-~]$/.test(event.text))
            Messages.complained(qsTr("Not a number"));
        else
            event.accepted = false;
    }

    Repeater {
        model: ["1", "2", "3", "−", "erase", "4", "5", "6", "+", "×", "7", "8", "9", pad.point, "00", "0"]

        WideButton {
            required property string modelData

            objectName: "key-" + modelData
            Box.columnSpan: modelData === pad.point || (modelData === "+" && !pad.products) ? 2 : 1
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            visible: pad.products || modelData !== "×"
            kind: /\d/.test(modelData) ? Button.Ivory : Button.Outline
            size: Theme.textTitle
            repeatable: true
            iconOnly: modelData === "erase"
            drawing: iconOnly ? "erase" : ""
            text: iconOnly ? qsTr("Erase") : modelData
            onTapped: iconOnly ? pad.edited(pad.typed.slice(0, -1)) : pad.press(modelData)
        }
    }
    WideButton {
        id: action
        objectName: "pad-next"
        Box.columnSpan: 3
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Theme.touch
        horizontalPadding: Theme.gapTiny
        size: Viewport.phone ? Theme.textBody : Theme.textLarge
    }
}
