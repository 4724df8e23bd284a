import QtQuick
import QtTest
import Croupier.App

TestCase {
    id: test

    function make(component) {
        return createTemporaryObject(component, test);
    }
    // Layouts do their work just before a frame.
    function settle() {
        grabImage(test);
    }
    // Each visible child as "x,y width×height".
    function check(layout, expected) {
        const places = () => Array.from(layout.children).filter(item => item.visible && !(item instanceof Repeater)).map(item => `${item.x},${item.y} ${item.width}×${item.height}`).join(" | ");
        settle();
        compare(places(), expected);
    }

    function init() {
        failOnWarning(/.*/);
    }
    function test_spareRoomGoesToThoseThatFillByTheirPreferredSizes() {
        const row = make(shared);
        check(row, "0,0 40×20 | 50,0 20×20 | 80,0 60×20");
        compare([row.implicitWidth, row.implicitHeight], [140, 20]);
        row.width = 220;
        check(row, "0,0 40×20 | 50,0 40×20 | 100,0 120×20");
        row.spacing = 30;
        check(row, "0,0 40×20 | 70,0 30×20 | 130,0 90×20");
    }
    function test_anItemThatGrowsWithItsBoxIsPlacedAgain() {
        const column = make(growing);
        settle();
        column.width = 200;
        check(column.children[0], "0,0 140×20 | 140,0 60×20");
    }
    function test_whatAMaximumLeavesGoesToTheOthers() {
        const row = make(shared);
        row.width = 220;
        row.children[2].Box.maximumWidth = 70;
        check(row, "0,0 40×20 | 50,0 90×20 | 150,0 70×20");
    }
    function test_nothingShrinksBelowItsMinimum() {
        const row = make(shared);
        row.children[2].Box.minimumWidth = 40;
        row.width = 120;
        check(row, "0,0 40×20 | 50,0 10×20 | 70,0 50×20");
        row.width = 50;
        check(row, "0,0 40×20 | 50,0 0×20 | 60,0 40×20");
    }
    function test_limitsAndPreferencesOverrideTheImplicitSize() {
        const column = make(stacked);
        const [first, second] = Array.from(column.children);
        first.Box.preferredHeight = 50;
        first.Box.maximumWidth = 25;
        second.Box.minimumHeight = 30;
        second.Box.preferredWidth = 70;
        check(column, "0,0 25×50 | 0,60 70×30");
        column.height = 200;
        second.Box.fillHeight = true;
        check(column, "0,0 25×50 | 0,60 70×140");
        first.Box.fillHeight = true;
        second.Box.maximumHeight = 40;
        check(column, "0,0 25×150 | 0,160 70×40");
    }
    function test_sharesFallOnWholePixelsAndLeaveNoGap() {
        check(make(thirds), "0,0 33×20 | 33,0 34×20 | 67,0 33×20");
    }
    function test_alignment_data() {
        return [
            { tag: "unset", alignment: 0, place: "0,40" },
            { tag: "top", alignment: Qt.AlignTop, place: "0,0" },
            { tag: "right", alignment: Qt.AlignRight, place: "60,40" },
            { tag: "centre", alignment: Qt.AlignCenter, place: "30,40" },
            { tag: "bottom left", alignment: Qt.AlignBottom | Qt.AlignLeft, place: "0,80" }
        ];
    }
    function test_alignment(data) {
        const cell = make(single);
        cell.children[0].Box.alignment = data.alignment;
        check(cell, data.place + " 40×20");
    }
    function test_marginsSurroundAnItemAndCountInTheImplicitSize() {
        const cell = make(single);
        const hints = cell.children[0].Box;
        hints.fillWidth = hints.fillHeight = true;
        hints.margins = 5;
        check(cell, "5,5 90×90");
        compare([cell.implicitWidth, cell.implicitHeight], [50, 30]);
        hints.margins = 0;
        hints.topMargin = 10;
        hints.bottomMargin = 20;
        check(cell, "0,10 100×70");
        compare(cell.implicitHeight, 50);
    }
    function test_aSpanCoversItsColumnsAndTheGapBetween() {
        const grid = make(spanning);
        check(grid, "0,0 110×20 | 0,24 50×20 | 60,24 50×20");
        // It stops at the end of its row.
        grid.columns = 1;
        check(grid, "0,0 110×20 | 0,24 110×20 | 0,48 110×20");
    }
    function test_aHiddenItemTakesNeitherRoomNorSpacing() {
        const column = make(stacked);
        column.children[0].visible = false;
        check(column, "0,0 40×20");
        compare(column.implicitHeight, 20);
        column.children[0].visible = true;
        check(column, "0,0 40×20 | 0,30 40×20");
    }
    function test_aHiddenLayoutCatchesUpWhenItShows() {
        const row = make(thirds);
        row.visible = false;
        row.count = 2;
        settle();
        row.visible = true;
        check(row, "0,0 50×20 | 50,0 50×20");
    }
    function test_wrappedTextPushesDownWhatFollowsItsLayout() {
        const page = make(nested);
        for (const [width, lines] of [[2000, 1], [41, 3], [2000, 1]]) {
            page.width = width;
            settle();
            compare([page.words.width, page.words.lineCount], [width - 40, lines]);
            const height = Math.ceil(page.words.implicitHeight);
            check(page, `0,0 ${width}×${height} | 0,${height} 40×20`);
        }
    }
    function test_aRotationLaysOutTheInnerLayoutsAgain() {
        const screen = make(turning);
        for (let turn = 0; turn < 2; ++turn) {
            [screen.width, screen.height] = [200, 100];
            check(screen, "0,0 100×100 | 100,0 100×100");
            check(screen.children[1], "0,0 50×100 | 50,0 50×100");
            [screen.width, screen.height] = [120, 300];
            check(screen, "0,0 120×150 | 0,150 120×150");
            check(screen.children[1], "0,0 60×150 | 60,0 60×150");
        }
    }

    name: "Grids"
    when: windowShown
    visible: true
    width: 10
    height: 10

    component Block: Item {
        implicitWidth: 40
        implicitHeight: 20
    }
    component Wide: Block {
        Box.fillWidth: true
    }
    component Pair: RowBox {
        spacing: 0

        Wide { Box.fillHeight: true }
        Wide { Box.fillHeight: true }
    }

    Component {
        id: shared

        RowBox {
            spacing: 10

            Block {}
            Wide { implicitWidth: 20 }
            Wide { implicitWidth: 60 }
        }
    }
    Component {
        id: stacked

        ColumnBox {
            spacing: 10

            Block {}
            Block {}
        }
    }
    Component {
        id: thirds

        RowBox {
            property alias count: repeater.model

            width: 100
            spacing: 0

            Repeater {
                id: repeater

                model: 3

                Wide {}
            }
        }
    }
    Component {
        id: single

        GridBox {
            width: 100
            height: 100

            Block {}
        }
    }
    Component {
        id: spanning

        GridBox {
            width: 110
            columns: 2
            columnSpacing: 10
            rowSpacing: 4

            Wide { Box.columnSpan: 2 }
            Wide {}
            Wide {}
        }
    }
    Component {
        id: nested

        ColumnBox {
            readonly property alias words: words

            spacing: 0

            RowBox {
                spacing: 0

                Block { implicitHeight: 1 }
                ColumnBox {
                    Text {
                        id: words

                        Box.fillWidth: true
                        text: "one two three"
                        wrapMode: Text.WordWrap
                    }
                }
            }
            Block {}
        }
    }
    Component {
        id: growing

        ColumnBox {
            width: 100

            RowBox {
                spacing: 0

                Block { Box.fillWidth: true }
                Block { implicitWidth: parent.width > 150 ? 60 : 20 }
            }
        }
    }
    Component {
        id: turning

        GridBox {
            columns: width > height ? 2 : 1
            columnSpacing: 0
            rowSpacing: 0

            Pair {}
            Pair {}
        }
    }
}
