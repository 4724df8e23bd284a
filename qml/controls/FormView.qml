pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnBox {
    id: rows

    required property Form form

    Box.fillWidth: true
    visible: fields.count > 0
    spacing: Theme.gapMedium

    Repeater {
        id: fields

        model: Rows {
            source: rows.form?.rows ?? []
        }

        FormRow {
            form: rows.form
        }
    }
}
