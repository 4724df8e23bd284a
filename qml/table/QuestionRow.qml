pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What a correction has to ask the table. An answer can be a whole sentence, so it wraps.
ColumnBox {
    id: row

    required property query view

    signal answered(int answer)

    Box.fillWidth: true
    Box.bottomMargin: Theme.gap
    spacing: Theme.gapTiny

    Paragraph {
        objectName: "question-" + row.view.key
        text: row.view.text
        strong: true
        color: row.view.answered ? Theme.feltSoftInk : Theme.feltBrassInk
    }
    // A die's six faces share a row.
    GridBox {
        id: answers
        columns: Viewport.narrow ? 3 : 6
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: row.view.answers
            }

            Tappable {
                id: answer

                required property pick view
                readonly property bool isDie: view.name.length === 1
                readonly property color ink: view.selected ? Theme.brassInk : Theme.cardInk

                objectName: "answer-" + row.view.key + "-" + view.key
                Box.columnSpan: isDie ? 1 : answers.columns
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                horizontalPadding: Theme.gap
                verticalPadding: Theme.gapTiny
                text: view.name
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: view.selected
                onTapped: row.answered(view.key)

                background: Rectangle {
                    radius: answer.radius
                    color: answer.view.selected ? Theme.brass : Theme.card
                    border.color: Theme.cardEdge
                }

                contentItem: RowBox {
                    spacing: Theme.gapTiny

                    Drawing {
                        visible: answer.view.selected
                        name: "check"
                        size: Theme.iconSmall
                        color: answer.ink
                    }
                    Label {
                        Box.fillWidth: true
                        visible: answer.isDie
                        text: answer.view.name
                        strong: true
                        color: answer.ink
                        horizontalAlignment: Text.AlignHCenter
                    }
                    Paragraph {
                        visible: !answer.isDie
                        text: answer.view.name
                        color: answer.ink
                    }
                }
            }
        }
    }
}
