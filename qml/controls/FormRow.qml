pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnLayout {
    id: row

    required property Form form
    required property string path
    required property string label
    required property string input
    required property string words
    required property int amount
    required property bool filled
    required property bool clearable
    required property int step
    required property int min
    required property int max
    required property var choices

    Layout.fillWidth: true
    spacing: Theme.gapTiny

    Connections {
        target: row.form

        function onFocusWanted(path: string) {
            if (path === row.path)
                field.forceActiveFocus();
        }
    }
    Field {
        id: field
        objectName: "form-" + row.path
        Layout.fillWidth: true
        visible: row.input === "text"
        label: row.label
        text: row.words
        onTextEdited: row.form.set(row.path, text)
        onSubmitted: row.form.submitted()
    }
    RowLayout {
        visible: row.input !== "text"

        Paragraph {
            text: row.label
            color: Theme.feltSoftInk
        }
        IconButton {
            objectName: "form-" + row.path + "-clear"
            visible: row.input === "number" && row.clearable && row.filled
            drawing: "erase"
            text: qsTr("%1: none").arg(row.label)
            onTapped: row.form.clear(row.path)
        }
        Stepper {
            objectName: "form-" + row.path
            visible: row.input === "number"
            label: row.label
            value: row.amount
            filled: row.filled
            step: row.step
            min: row.min
            max: row.max
            onWanted: value => row.form.set(row.path, value)
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: row.input === "choice"
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: row.choices
            }

            Choice {
                required property int index
                required property var value
                required property string label
                required selected

                objectName: "form-" + row.path + "-" + index
                text: label
                onTapped: selected && row.clearable ? row.form.clear(row.path) : row.form.set(row.path, value)
            }
        }
    }
}
