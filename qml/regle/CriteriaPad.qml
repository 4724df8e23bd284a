pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The keys for one criterion: its letters, or its number.
ColumnBox {
    id: pad

    required property ruleCriteria criteria
    // The criterion's key in a record.
    required property string key
    readonly property bool ofLength: key.endsWith("length")
    readonly property bool numeric: ofLength || key === "vowels"
    readonly property string letters: criteria.letters(key)
    readonly property string alphabet: "abcdefghijklmnopqrstuvwxyz" + (criteria.has("accents") ? "éèêëàâçîïôùûœ" : "")
    readonly property int fitAcross: Math.floor((width + Theme.gapTiny) / (Theme.touch + Theme.gapTiny))
    readonly property int across: Math.max(1, Math.min(Viewport.low ? 13 : 8, fitAcross))

    signal wanted(ruleCriteria changed)
    signal keyWanted(string key)
    // The value is whole.
    signal finished

    function setNumber(value: int) {
        wanted(criteria.withNumber(key, value));
        finished();
    }
    function setLetters(text: string) {
        wanted(criteria.withLetters(key, text));
    }

    Box.fillHeight: false
    spacing: Theme.gapTiny
    // For a device with keys of its own.
    onKeyChanged: forceActiveFocus()
    Keys.onPressed: event => {
        const typed = event.text.toLowerCase();
        const erases = event.key === Qt.Key_Backspace;
        event.accepted = !numeric && (erases || typed.length === 1 && alphabet.includes(typed));
        if (event.accepted)
            setLetters(erases ? letters.slice(0, -1) : letters + typed);
    }

    component Key: Button {
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Viewport.phone ? Theme.touch : Theme.touchLarge
        horizontalPadding: 0
        radius: Theme.gap
        repeatable: true
        kind: Button.Ivory
        size: Theme.textLarge
    }
    component Bound: WideButton {
        required property string name

        objectName: "bound-" + name
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Theme.touch
        kind: pad.key === name ? Button.Brass : Button.Outline
        Accessible.checked: pad.key === name
        onTapped: pad.keyWanted(name)
    }

    RowBox {
        visible: pad.ofLength
        spacing: Theme.gapTiny

        Bound {
            name: "length"
            text: qsTr("Exactly")
        }
        Bound {
            name: "min_length"
            text: qsTr("At least")
        }
        Bound {
            name: "max_length"
            text: qsTr("At most")
        }
    }
    GridBox {
        columns: pad.across
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: !pad.numeric ? 0 : pad.ofLength ? 24 : 12

            Key {
                required property int index
                readonly property int number: index + (pad.ofLength ? 1 : 0)

                objectName: "number-" + number
                repeatable: false
                kind: pad.criteria.number(pad.key) === number ? Button.Brass : Button.Ivory
                text: number
                Accessible.checked: pad.criteria.number(pad.key) === number
                onTapped: pad.setNumber(number)
            }
        }
        Repeater {
            model: pad.numeric ? 0 : pad.alphabet.length

            Key {
                required property int index
                readonly property string letter: pad.alphabet.charAt(index)
                readonly property bool lacked: pad.key === "lacks" && pad.letters.includes(letter)

                objectName: "letter-" + letter
                kind: lacked ? Button.Brass : Button.Ivory
                text: letter.toUpperCase()
                onTapped: pad.setLetters(lacked ? pad.letters.replace(letter, "") : pad.letters + letter)
            }
        }
        Key {
            objectName: "letter-and"
            visible: pad.key === "contains"
            enabled: pad.letters !== "" && !pad.letters.endsWith(" ")
            kind: Button.Outline
            size: Theme.textBody
            text: qsTr("and")
            onTapped: pad.setLetters(pad.letters + " ")
        }
        Key {
            objectName: "letter-erase"
            visible: !pad.numeric
            enabled: pad.letters !== ""
            kind: Button.Outline
            iconOnly: true
            drawing: "erase"
            text: qsTr("Erase")
            onTapped: pad.setLetters(pad.letters.slice(0, -1))
        }
    }
}
