pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnBox {
    id: row

    required property Form form
    required property formField view

    Box.fillWidth: true
    spacing: Theme.gapTiny

    Connections {
        target: row.form

        function onFocusWanted(path: string) {
            if (path === row.view.path)
                field.forceActiveFocus();
        }
    }
    Field {
        id: field
        objectName: "form-" + row.view.path
        Box.fillWidth: true
        visible: row.view.isText
        label: row.view.label
        text: row.view.text
        onTextEdited: row.form.set(row.view.path, text)
        onSubmitted: row.form.submitted()
    }
    RowBox {
        visible: !row.view.isText

        Paragraph {
            text: row.view.label
            color: Theme.feltSoftInk
        }
        IconButton {
            objectName: "form-" + row.view.path + "-clear"
            visible: row.view.isNumber && row.view.clearable && row.view.filled
            drawing: "erase"
            text: qsTr("%1: none").arg(row.view.label)
            onTapped: row.form.clear(row.view.path)
        }
        Stepper {
            objectName: "form-" + row.view.path
            visible: row.view.isNumber
            label: row.view.label
            value: row.view.number
            filled: row.view.filled
            blank: row.view.clearable ? "–" : "?"
            decimals: row.view.decimals
            step: row.view.step
            min: row.view.min
            max: row.view.max
            onWanted: value => row.form.set(row.view.path, value)
        }
    }
    Flow {
        Box.fillWidth: true
        visible: !row.view.isText && !row.view.isNumber
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: row.view.choices
            }

            Choice {
                required property int index
                required property pick view

                objectName: "form-" + row.view.path + "-" + index
                text: view.name
                selected: view.selected
                onTapped: selected && row.view.clearable ? row.form.clear(row.view.path) : row.form.choose(row.view.path, view)
            }
        }
    }
}
