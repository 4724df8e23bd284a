pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A report, one section at a time, large enough for a projector.
ColumnBox {
    id: report

    required property list<section> sections
    property section none
    readonly property section section: sections[tabs.current] ?? none
    readonly property real chartShare: !Viewport.landscape ? 0.4 : section.grid.rowCount > 0 ? 0.55 : 0.8
    readonly property bool roomy: !Viewport.phone && width > Theme.readingWidth
    readonly property int size: roomy ? Theme.textLarge : Viewport.phone ? Theme.textSmall : Theme.textBody

    spacing: Theme.gap

    Tabs {
        id: tabs
        visible: report.sections.length > 1
        sections: report.sections
        onCurrentChanged: scroller.contentY = 0
    }
    Scroller {
        id: scroller
        objectName: "report"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0

        GridBox {
            id: charts
            visible: report.section.charts.length > 0
            columns: Viewport.landscape && report.width > Theme.sheetWidth ? 2 : 1
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: report.section.charts
                }

                Card {
                    id: card

                    required property chart view

                    Box.fillWidth: true
                    implicitHeight: Math.max(Theme.touch * 5, Math.min(width * 0.9, scroller.height * report.chartShare))
                    raised: false
                    Accessible.role: Accessible.Chart
                    Accessible.name: view.title

                    ChartView {
                        anchors.fill: parent
                        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapLarge
                        chart: card.view
                        textSize: report.roomy ? Theme.textBody : Theme.textSmall
                    }
                }
            }
        }
        Repeater {
            model: report.section.paragraphs

            Paragraph {
                id: paragraph

                required property string modelData
                // Without a chart, the words are what there is to show.
                readonly property bool onCard: report.section.charts.length === 0

                padding: onCard ? Theme.gapMedium + (report.roomy ? Theme.gap : 0) : 0
                text: modelData
                size: onCard && report.roomy ? Theme.textTitle : Math.max(Theme.textBody, report.size)
                color: onCard ? Theme.cardInk : Theme.feltInk

                Card {
                    z: -1
                    anchors.fill: parent
                    visible: paragraph.onCard
                    raised: false
                }
            }
        }
        GridCard {
            visible: grid.rowCount > 0
            grid: report.section.grid
            size: report.size
        }
    }
}
