pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The class's show of hands, before the game and after it.
Page {
    id: page

    required property Lesson lesson

    objectName: "vote-page"
    overline: qsTr("A Tale of Two Cities")
    title: qsTr("Class vote")

    component Ballot: ColumnBox {
        id: ballot

        required property bool after

        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        spacing: Theme.gapTiny

        Heading {
            text: ballot.after ? qsTr("After the game") : qsTr("Before the game")
        }
        Repeater {
            model: Rows {
                source: page.lesson?.answers ?? []
            }

            RowBox {
                id: row

                required property int index
                required property answer view
                readonly property int hands: ballot.after ? view.after : view.before

                Paragraph {
                    text: row.view.text
                    size: Viewport.phone ? Theme.textBody : Theme.textTitle
                }
                Stepper {
                    objectName: (ballot.after ? "after-" : "before-") + row.index
                    label: row.view.text
                    value: Math.max(0, row.hands)
                    filled: row.hands >= 0
                    large: true
                    max: 500
                    onWanted: hands => page.lesson.count(ballot.after, row.index, hands)
                }
            }
        }
    }

    Scroller {
        id: scroller
        anchors.fill: parent
        padding: Viewport.margin
        maximumWidth: Theme.pageWidth

        Paragraph {
            text: qsTr("You do not know whether you will be rich or poor. Which city would you live in?")
            size: Viewport.phone ? Theme.textLarge : Theme.textDisplay
            strong: true
        }
        GridBox {
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.touch

            Ballot {
                after: false
            }
            Ballot {
                after: true
            }
        }
        Card {
            Box.fillWidth: true
            implicitHeight: Math.max(Theme.touch * 5, scroller.height - Theme.touch * 8)
            raised: false
            Accessible.role: Accessible.Chart
            Accessible.name: votes.chart.title
            Accessible.description: votes.chart.figures()

            ChartView {
                id: votes

                property chart none

                anchors.fill: parent
                anchors.margins: Theme.gapMedium
                chart: page.lesson?.votes ?? none
                textSize: Viewport.phone ? Theme.textSmall : Theme.textLarge
            }
        }
        WideButton {
            objectName: "vote-done"
            kind: Button.Brass
            text: qsTr("Done")
            onTapped: page.navigator.back()
        }
    }
}
