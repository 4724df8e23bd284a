pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Before the reveal: each player's points of the round, and the four piles.
GridLayout {
    id: step

    required property Table table
    required property var view
    // By family. A pile that is still to be counted is absent.
    required property var piles

    signal counted(string family, int cards)

    // Goes from one uncounted pile to the next on the keypad.
    function countNext() {
        const next = view.bases.find(base => piles[base.family] === undefined);
        if (next) {
            keypad.family = next.family;
            keypad.title = qsTr("Cards on the %1 base").arg(next.name);
            keypad.ask("");
        }
    }

    columns: Viewport.narrow ? 1 : 2
    rowSpacing: Theme.gapMedium
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    component Part: ColumnLayout {
        Layout.preferredWidth: Theme.touch
        Layout.alignment: Qt.AlignTop
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    }

    Part {
        Heading {
            text: qsTr("1 · Check this round’s points")
        }
        Repeater {
            model: Rows {
                source: step.view.tiles
            }

            CheckLine {
                id: player

                required property int seat
                required name
                required property int roundPoints

                objectName: "points-" + seat
                value: roundPoints
                min: roundPoints - 99
                max: roundPoints + 99
                onWanted: points => step.table.submit({ do: "adjust", player: player.seat, points: points - player.roundPoints })
            }
        }
    }
    Part {
        Heading {
            text: qsTr("2 · Count the piles")
        }
        Repeater {
            model: Rows {
                source: step.view.bases
            }

            CheckLine {
                id: base

                required family
                required name

                objectName: "pile-" + family
                filled: step.piles[family] !== undefined
                value: step.piles[family] ?? 0
                max: keypad.max
                onWanted: cards => step.counted(base.family, cards)
            }
        }
    }

    KeypadSheet {
        id: keypad

        property string family: ""

        max: step.view.inPlay
        onPicked: cards => {
            step.counted(family, cards);
            step.countNext();
        }
    }
}
