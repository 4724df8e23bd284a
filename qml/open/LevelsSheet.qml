pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A line for each level: its blinds, or any other name, and its minutes.
Sheet {
    id: sheet

    required property NewGame newGame

    title: qsTr("Blinds and their minutes")
    onAboutToShow: list.load()

    buttons: [
        WideButton {
            objectName: "add-level"
            enabled: !list.full
            drawing: "plus"
            text: qsTr("Add a level")
            onTapped: {
                list.addAfter(list.levels.length - 1);
                laidOut.restart();
            }
        },
        WideButton {
            objectName: "levels-done"
            kind: Button.Brass
            text: qsTr("Done")
            onTapped: sheet.close()
        }
    ]

    LevelList {
        id: list
        newGame: sheet.newGame
    }
    Timer {
        id: laidOut
        interval: 50
        onTriggered: sheet.reveal(lines.itemAt(lines.count - 1))
    }
    RowBox {
        visible: lines.count > 1

        Paragraph {
            text: qsTr("Minutes for every level")
            color: Theme.feltSoftInk
        }
        Stepper {
            objectName: "all-minutes"
            label: qsTr("Minutes for every level")
            value: list.minutes
            filled: list.minutes > 0
            blank: "–"
            min: 1
            max: 1440
            onWanted: value => list.setMinutes(-1, value)
        }
    }
    Repeater {
        id: lines

        model: Rows {
            source: list.levels
        }

        RowBox {
            id: line

            required property int index
            required property levelView view

            spacing: Theme.gapTiny

            Field {
                objectName: "level-" + (line.index + 1)
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                label: qsTr("Level %1").arg(line.index + 1)
                font.pixelSize: Viewport.narrow ? Theme.textSmall : Theme.textLarge
                text: line.view.label
                onTextEdited: list.setLabel(line.index, text)
            }
            Stepper {
                objectName: "minutes-" + (line.index + 1)
                label: qsTr("Minutes")
                showsLabel: true
                value: line.view.minutes
                min: 1
                max: 1440
                onWanted: value => list.setMinutes(line.index, value)
            }
            IconButton {
                objectName: "remove-level-" + (line.index + 1)
                drawing: "bin"
                text: qsTr("Delete level %1").arg(line.index + 1)
                onTapped: list.remove(line.index)
            }
        }
    }
}
