import QtQuick
import QtTest
import Croupier.App

TestCase {
    name: "Rows"

    function show(letters) {
        rows.source = letters.split("");
        return Array.from({ length: repeater.count }, (_, index) => repeater.itemAt(index));
    }

    function test_theDelegatesShowTheList() {
        for (const letters of ["abcd", "bcde", "abcd", "aaab", "aaba", "baab", "xy", "", "abc"])
            compare(show(letters).map(item => item.objectName).join(""), letters);
    }
    function test_aListThatSlidesByOneKeepsItsOtherDelegates() {
        const first = show("abcd");
        verify(show("bcde").slice(0, 3).every((item, index) => item === first[index + 1]));
        verify(show("abcd").every((item, index) => item === first[index]));
    }

    Repeater {
        id: repeater

        model: Rows {
            id: rows
        }

        Item {
            required property string view

            objectName: view
        }
    }
}
