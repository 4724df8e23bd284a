pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The earlier winning rules, latest first, and who checks each.
GridBox {
    id: rules

    required property Table table
    required property list<forbiddenView> forbidden
    property int size: Theme.textLarge
    readonly property regleView view: table.view

    rowSpacing: Theme.gap
    columnSpacing: Theme.gapHuge

    Repeater {
        model: Rows {
            source: rules.forbidden
        }

        ColumnBox {
            id: rule

            required property forbiddenView view

            Box.preferredWidth: Theme.touch
            Box.alignment: Qt.AlignTop
            Box.fillHeight: false
            spacing: 0

            Paragraph {
                text: rule.view.text
                size: rules.size
                strong: true
                maximumLineCount: 4
                mayElide: true
            }
            Note {
                visible: rules.view.adviser.language !== "" && !reading.visible
                text: rule.view.checked ? qsTr("Checked by the dictionary") : qsTr("Yours to judge")
                drawing: rule.view.checked ? "check" : "person"
                size: Theme.textSmall
                color: Theme.feltSoftInk
            }
            ReadingButton {
                id: reading
                Box.topMargin: Theme.gapTiny
                table: rules.table
                entry: rule.view.entry
            }
        }
    }
}
