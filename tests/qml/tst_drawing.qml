import QtQuick
import QtTest
import Croupier

TestCase {
    id: test

    // The middle of a plus is ink.
    function middle(): color {
        return grabImage(paper).pixel(50, 40);
    }

    function init() {
        failOnWarning(/.*/);
    }
    function test_itShowsWhatItHasBecomeWhileHidden() {
        compare(middle(), "#ff0000");
        plus.visible = false;
        compare(middle(), "#ffffff");
        plus.color = "blue";
        plus.visible = true;
        compare(middle(), "#0000ff");
        plus.width = 60;
        compare(middle(), "#ffffff");
        compare(grabImage(paper).pixel(30, 40), "#0000ff");
        plus.name = "";
        compare(grabImage(paper).pixel(30, 40), "#ffffff");
    }

    width: 100
    height: 80
    visible: true
    when: windowShown

    Rectangle {
        id: paper
        anchors.fill: parent

        Drawing {
            id: plus
            width: 100
            height: 80
            name: "plus"
            color: "red"
            size: 36
        }
    }
}
