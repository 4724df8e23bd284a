pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The game again, with the same dice and other rules.
Page {
    id: page

    required property WhatIfLab lab
    required property Debriefing debriefing

    objectName: "what-if-page"
    overline: debriefing.title
    title: qsTr("What if?")

    tools: Button {
        objectName: "as-played"
        enabled: !page.lab.untouched
        kind: Button.Bare
        iconOnly: Viewport.narrow
        drawing: "restart"
        text: qsTr("As it was played")
        onTapped: page.lab.reset()
    }

    Paragraph {
        width: parent.width
        padding: Theme.gapHuge
        text: page.lab.problem
        size: Theme.textLarge
    }
    GridBox {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        visible: page.lab.problem === ""
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapLarge

        Scroller {
            Box.fillWidth: !Viewport.landscape
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch * (Viewport.low ? 5 : 6)
            Box.preferredHeight: Theme.touch
            spacing: Theme.gapTiny

            Repeater {
                model: Rows {
                    source: page.lab.dials
                }

                ColumnBox {
                    id: row

                    required property int index
                    required property dial view

                    spacing: 0

                    RowBox {
                        Paragraph {
                            text: row.view.label
                        }
                        Label {
                            text: row.view.text
                            size: Theme.textLarge
                            strong: true
                            color: row.view.turned ? Theme.feltBrassInk : Theme.feltInk
                        }
                    }
                    Slider {
                        objectName: "dial-" + row.index
                        from: row.view.least
                        to: row.view.most
                        stepSize: row.view.step
                        snapMode: Slider.SnapAlways
                        value: row.view.value
                        Accessible.name: row.view.label
                        onMoved: page.lab.turn(row.index, Math.round(value))
                    }
                }
            }
            Toggle {
                objectName: "swap-cities"
                selected: page.lab.swapped
                text: qsTr("Everybody changes city")
                onTapped: page.lab.swapped = !selected
            }
            Toggle {
                objectName: "play-on-laps"
                visible: page.lab.mayPlayOn
                selected: page.lab.playsOn
                text: qsTr("Play on for 20 laps")
                onTapped: page.lab.playsOn = !selected
            }
        }
        ReportView {
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch * 4
            chartShare: Viewport.landscape ? 0.72 : 0.6
            sections: page.lab.sections
            onSectionChanged: page.debriefing.project(section)
        }
    }

    component Toggle: Choice {
        Box.fillWidth: true
        Accessible.role: Accessible.CheckBox
    }
}
