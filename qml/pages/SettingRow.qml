pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnBox {
    id: row

    required property Settings settings
    required property string name
    required property string title
    required property string current
    // In step with each other.
    required property list<string> values
    required property list<string> labels

    spacing: Theme.gap

    Heading {
        text: row.title
    }
    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: row.values.length

            Choice {
                required property int index

                objectName: row.name + "-" + row.values[index]
                text: row.labels[index]
                selected: row.values[index] === row.current
                onTapped: row.settings.choose(row.name, row.values[index])
            }
        }
    }
}
