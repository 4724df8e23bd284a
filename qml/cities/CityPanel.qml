pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A city: its funds, the way to its next council, its policies and its citizens.
Rectangle {
    id: panel

    required property Desk desk
    required property cityView city
    readonly property int inset: Viewport.phone ? 0 : Theme.gap
    readonly property real wantedHeight: head.implicitHeight + city.citizens.length * (Theme.touch + Theme.strokeBold) + Theme.gapLarge

    radius: Theme.radiusLarge
    color: Viewport.phone ? Theme.none : Theme.well
    border.color: Viewport.phone ? Theme.none : Theme.hairline

    GridBox {
        anchors.fill: parent
        anchors.margins: panel.inset
        columns: Viewport.low ? 2 : 1
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gap

        CityHead {
            id: head
            Box.alignment: Qt.AlignTop
            Box.fillWidth: !Viewport.low
            Box.fillHeight: false
            Box.preferredWidth: Theme.touch * 4
            desk: panel.desk
            city: panel.city
        }
        Scroller {
            id: scroller
            objectName: "citizens"
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            holdsTheTable: true

            ColumnBox {
                readonly property real tallest: panel.city.citizens.length * (Theme.touch * 1.75 + spacing) - spacing

                Box.preferredHeight: Math.max(implicitHeight, Math.min(scroller.height, tallest))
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
