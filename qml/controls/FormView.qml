pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnLayout {
    id: view

    required property Form form

    Layout.fillWidth: true
    visible: fields.count > 0
    spacing: Theme.gapMedium

    Repeater {
        id: fields

        model: Rows {
            source: view.form?.rows ?? []
        }

        FormRow {
            form: view.form
        }
    }
}
