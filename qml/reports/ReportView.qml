pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A report, one section at a time, large enough for a projector.
ColumnBox {
    id: report

    required property list<section> sections
    property section none
    readonly property section whole: sections[tabs.current] ?? none
    property int step: 0
    // What is shown of it.
    readonly property section section: whole.atStep(step)
    // Kept when the report is made again, with more sections or fewer.
    property string turnedTo: ""
    property real chartShare: !Viewport.landscape ? 0.4 : section.grid.rowCount > 0 || section.paragraphs.length > 2 ? 0.55 : 0.8
    readonly property bool roomy: !Viewport.phone && width > Theme.readingWidth
    readonly property int size: roomy ? Theme.textLarge : Viewport.phone ? Theme.textSmall : Theme.textBody

    function turnTo(id: string) {
        tabs.current = Math.max(0, Array.from(sections).findIndex(each => each.id === id));
    }

    spacing: Theme.gap
    onSectionsChanged: turnTo(turnedTo)

    Tabs {
        id: tabs
        visible: report.sections.length > 1
        sections: report.sections
        onCurrentChanged: {
            report.turnedTo = Array.from(sections)[current]?.id ?? "";
            report.step = scroller.contentY = 0;
        }
    }
    Scroller {
        id: scroller
        objectName: "report"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        centred: report.section.stepped

        GridBox {
            id: charts
            visible: report.section.charts.length > 0
            columns: Viewport.landscape && report.width > Theme.sheetWidth && report.section.charts.length > 1 ? 2 : 1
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
                    Accessible.description: view.figures()

                    ChartView {
                        anchors.fill: parent
                        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapLarge
                        chart: card.view
                        textSize: !report.roomy ? Theme.textSmall : card.width > Theme.pageWidth ? Theme.textTitle : Theme.textBody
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

                padding: onCard ? (report.roomy ? Theme.touch : Theme.gapMedium) : 0
                text: modelData
                size: onCard && report.roomy ? Theme.textDisplay : onCard ? Theme.textLarge : Math.max(Theme.textBody, report.size)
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
    RowBox {
        Box.fillHeight: false
        visible: report.section.stepped
        spacing: Theme.gap

        WideButton {
            objectName: "step-back"
            enabled: report.step > 0
            drawing: "back"
            text: qsTr("Previous")
            onTapped: --report.step
        }
        WideButton {
            objectName: "step-on"
            kind: Button.Brass
            enabled: report.step < report.whole.paragraphs.length - 1
            drawing: "forward"
            text: qsTr("Next")
            onTapped: ++report.step
        }
    }
}
