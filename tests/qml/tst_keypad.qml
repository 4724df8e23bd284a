import QtQuick
import QtTest
import Croupier

TestCase {
    id: test

    function typed(text) {
        keypad.reset("7");
        keypad.forceActiveFocus();
        for (const character of text)
            keyClick(character);
    }
    function init() {
        failOnWarning(/.?/);
    }

    function test_firstDigitReplacesTheOldAmount() {
        typed("42");
        compare(keypad.value, 42);
        verify(keypad.valid);
    }
    function test_aSpaceBetweenThousandsIsIgnored() {
        typed("1 500");
        compare(keypad.value, 1500);
        verify(keypad.valid);
    }
    function test_neverGuesses_data() {
        return [{ tag: "64,5" }, { tag: "64.5" }, { tag: "-3" }, { tag: "1e3" }, { tag: "0" }, { tag: "1000001" }];
    }
    function test_neverGuesses(row) {
        typed(row.tag);
        verify(!keypad.valid);
        verify(keypad.problem !== "");
    }
    function test_erasingStartsAgainAfterABadKey() {
        typed("64,5");
        keyClick(Qt.Key_Backspace);
        keyClick("9");
        compare(keypad.value, 9);
        verify(keypad.valid);
    }

    name: "Keypad"
    when: windowShown
    visible: true
    width: 400
    height: 400

    Keypad {
        id: keypad
        min: 1
        max: 1000000
    }
}
