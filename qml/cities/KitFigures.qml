pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Whether a kit would make its point in one lesson.
ColumnBox {
    id: figures

    required property KitEditor kit

    objectName: "kit-balance"
    spacing: Theme.gap

    KitTrial {
        id: trial
        editor: figures.kit
    }
    Heading {
        text: qsTr("In a lesson on one screen")
    }
    GridBox {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapLarge

        Repeater {
            model: Rows {
                source: trial.goals
            }

            RowBox {
                id: row

                required property goal view

                Box.preferredWidth: Theme.touch
                spacing: Theme.gap

                Drawing {
                    name: row.view.met ? "check" : "warning"
                    color: figure.color
                }
                Label {
                    id: figure
                    Box.preferredWidth: size * 3
                    text: row.view.figure
                    size: Theme.textLarge
                    strong: true
                    color: row.view.met ? Theme.feltInk : Theme.feltAlarmInk
                }
                Paragraph {
                    text: row.view.text
                }
            }
        }
    }
    Paragraph {
        text: trial.method
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
}
