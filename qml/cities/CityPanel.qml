pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A city: its funds, the way to its next council, its policies and its citizens.
Rectangle {
    id: panel

    required property Desk desk
    required property var city
    readonly property int inset: Viewport.phone ? 0 : Theme.gap
    readonly property real wantedHeight: head.implicitHeight + city.citizens.length * (Theme.touch + Theme.strokeBold) + Theme.gapLarge

    radius: Theme.radiusLarge
    color: Viewport.phone ? Theme.none : Theme.well
    border.color: Viewport.phone ? Theme.none : Theme.hairline

    GridLayout {
        anchors.fill: parent
        anchors.margins: panel.inset
        columns: Viewport.low ? 2 : 1
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gap

        CityHead {
            id: head
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: !Viewport.low
            Layout.fillHeight: false
            Layout.preferredWidth: Theme.touch * 4
            desk: panel.desk
            city: panel.city
        }
        Scroller {
            id: scroller
            objectName: "citizens"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            holdsTheTable: true

            ColumnLayout {
                id: rows
                Layout.preferredHeight: Math.max(implicitHeight, Math.min(scroller.height, panel.city.citizens.length * (Theme.touch * 1.75 + spacing) - spacing))
                spacing: Theme.strokeBold

                Repeater {
                    model: Rows {
                        source: panel.city.citizens
                    }

                    CitizenRow {
                        desk: panel.desk
                    }
                }
            }
        }
    }
}
