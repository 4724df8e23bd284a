pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A report, one section at a time, large enough for a projector.
ColumnLayout {
    id: report

    required property var sections
    readonly property var section: sections[Math.min(tabs.current, sections.length - 1)] ?? { paragraphs: [], charts: [], lines: [], widths: [] }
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
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0

        GridLayout {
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

                    required property var chart
                    required property string title

                    Layout.fillWidth: true
                    implicitHeight: Math.max(Theme.touch * 5, Math.min(width * 0.9, scroller.height * (!Viewport.landscape ? 0.4 : report.section.lines.length > 0 ? 0.55 : 0.8)))
                    raised: false
                    Accessible.role: Accessible.Chart
                    Accessible.name: title

                    ChartView {
                        anchors.fill: parent
                        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapLarge
                        chart: card.chart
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
            lines: report.section.lines
            widths: report.section.widths
            size: report.size
        }
    }
}
