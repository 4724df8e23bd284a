pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A clock with its buttons: beside it, below it, or, for a small or guarded one, in a sheet behind it.
GridBox {
    id: panel

    required property TableClocks clocks
    required property string clockId
    property alias diameter: clockDial.diameter
    property alias bare: clockDial.bare
    property bool upright: false
    // For a clock that a stray tap must not pause or restart.
    property bool guarded: false

    // A bell is not paused or restarted, but set to another time.
    signal bellWanted

    Box.fillWidth: false
    Box.fillHeight: false
    columns: upright ? 1 : 2
    rowSpacing: Theme.gap
    columnSpacing: Theme.gapMedium

    ClockDial {
        id: clockDial
        // A review has no clocks.
        visible: face.text !== ""
        Box.alignment: Qt.AlignCenter
        clocks: panel.clocks
        clockId: panel.clockId
        onTapped: {
            if (face.bell) {
                panel.bellWanted();
            } else if ((small || panel.guarded) && !face.fresh) {
                (sheet.get() as Sheet).open();
            } else if (face.over) {
                clocks.restart(clockId);
            } else {
                clocks.toggle(clockId);
            }
        }

        Lazy {
            id: sheet

            Sheet {
                id: controls
                title: clockDial.text

                ClockButtons {
                    dial: clockDial
                    labelled: true
                    columns: 1
                    onUsed: controls.close()
                }
            }
        }
    }
    ClockButtons {
        Box.alignment: Qt.AlignCenter
        visible: clockDial.visible && !clockDial.small && !panel.guarded
        dial: clockDial
        columns: panel.upright || clockDial.diameter < Theme.touch * 3 ? 3 : 1
    }
}
