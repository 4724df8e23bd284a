pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Before the reveal: each player's points of the round, and the four piles.
GridBox {
    id: step

    required property Table table
    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    required property scoring scoring

    signal counted(string family, int cards)

    // Goes from one uncounted pile to the next on the keypad.
    function countNext() {
        if (scoring.nextToCount.family !== "") {
            keypad.family = scoring.nextToCount.family;
            keypad.title = qsTr("Cards on the %1 base").arg(scoring.nextToCount.name);
            keypad.ask("");
        }
    }

    columns: Viewport.narrow ? 1 : 2
    rowSpacing: Theme.gapMedium
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    component Part: ColumnBox {
        Box.preferredWidth: Theme.touch
        Box.alignment: Qt.AlignTop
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

                required property scoreView view

                objectName: "points-" + view.seat
                name: view.name
                value: view.roundPoints
                min: value - 99
                max: value + 99
                onWanted: points => step.table.take(step.offers.adjust.given(player.view.seat).given(points - player.value))
            }
        }
    }
    Part {
        Heading {
            text: qsTr("2 · Count the piles")
        }
        Repeater {
            model: Rows {
                source: step.scoring.piles
            }

            CheckLine {
                id: base

                required property baseView view

                objectName: "pile-" + family
                family: view.family
                name: view.name
                filled: view.cards >= 0
                value: Math.max(0, view.cards)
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
