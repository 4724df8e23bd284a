pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What each place earns, at tables of one size or at any.
Sheet {
    id: sheet

    required property OpenChampionship championship
    // 0 for any table.
    property int players: 0
    property scaleLine none
    readonly property scaleLine line: Array.from(championship.scales).find(each => each.players === players) ?? none

    function ask(wanted: int) {
        players = wanted;
        open();
    }

    title: line.title

    buttons: [
        WideButton {
            objectName: "remove-scale"
            visible: sheet.players > 0
            text: qsTr("Remove")
            onTapped: {
                sheet.close();
                sheet.championship.setScaled(sheet.players, false);
            }
        },
        WideButton {
            objectName: "scale-done"
            kind: Button.Brass
            text: qsTr("Done")
            onTapped: sheet.close()
        }
    ]

    EitherOr {
        visible: sheet.players === 0
        names: ["by-beaten", "by-place"]
        texts: [qsTr("By players beaten"), qsTr("By place")]
        second: sheet.line.points.length > 0
        onWanted: second => sheet.championship.setScaled(0, second)
    }
    Paragraph {
        text: sheet.line.points.length > 0 ? "" : sheet.line.text
    }
    Repeater {
        model: Rows {
            source: sheet.line.points
        }

        StepperRow {
            required property int index
            required property real view

            name: "points-" + (index + 1)
            label: sheet.championship.placeName(index + 1)
            value: view
            decimals: true
            min: -9999
            max: 9999
            onWanted: value => sheet.championship.setPoints(sheet.players, index + 1, value)
        }
    }
}
