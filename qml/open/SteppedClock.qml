pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The turn clock or the clock of levels: a strip above the table, or large enough for a room.
Item {
    id: strip

    required property TableClocks clocks
    required property steppedClockView view
    property bool large: false
    readonly property clockFace face: clocks.faces.of(view.id)
    readonly property stepView step: view.at(face.step)
    readonly property bool upright: large && width < height * 1.4

    signal largeWanted

    Box.fillWidth: true
    Box.fillHeight: large
    Box.preferredWidth: Theme.touch
    implicitHeight: Viewport.phone ? Theme.touch : Theme.touch * 2.25

    GridBox {
        anchors.fill: parent
        columns: strip.upright ? 1 : 3
        rowSpacing: Theme.gap
        columnSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge

        ClockPanel {
            Box.alignment: Qt.AlignCenter
            clocks: strip.clocks
            clockId: strip.view.id
            guarded: true
            diameter: Math.min(strip.width * (strip.large && !strip.upright ? 0.48 : 1), strip.height * (strip.upright ? 0.62 : 1))
        }
        Tappable {
            id: name

            readonly property int size: strip.large ? Math.min(height / 3, width / 4) : Viewport.phone ? Theme.textBody : Theme.textAcross

            objectName: "step-" + strip.view.id
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            horizontalPadding: Theme.gap
            text: strip.step.name
            onTapped: {
                if (strip.face.fresh)
                    strip.clocks.toggle(strip.view.id);
                else if (strip.view.turns)
                    strip.clocks.pass(strip.view.id);
                else
                    (picker.get() as Sheet).open();
            }

            background: Card {
                color: strip.face.running && strip.view.turns ? Theme.cardLit : Theme.card
            }
            contentItem: Item {
                ColumnBox {
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width
                    spacing: 0

                    Label {
                        Box.fillWidth: true
                        text: strip.step.name
                        size: name.size
                        strong: true
                        shrinks: true
                        mayElide: true
                        minimumPixelSize: Math.max(Theme.textFloor, size / 3)
                        horizontalAlignment: Text.AlignHCenter
                        color: Theme.cardInk
                    }
                    Label {
                        Box.fillWidth: true
                        text: strip.face.fresh ? qsTr("Tap to start") : strip.step.caption
                        size: Math.max(Theme.textSmall, name.size * 0.4)
                        shrinks: true
                        mayElide: true
                        horizontalAlignment: Text.AlignHCenter
                        color: Theme.cardSoftInk
                    }
                }
            }
        }
        IconButton {
            objectName: "enlarge-" + strip.view.id
            visible: !strip.large && strip.width > Theme.touch * 5
            drawing: "open/enlarge"
            text: qsTr("Show the clocks large")
            onTapped: strip.largeWanted()
        }
    }
    Lazy {
        id: picker

        PickSheet {
            title: qsTr("Go to which level?")
            candidates: strip.view.choices
            onPicked: pick => strip.clocks.goTo(strip.view.id, pick.key)
        }
    }
}
