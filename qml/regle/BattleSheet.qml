pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// With three contenders or more, some rules may be plainly too wide to take part.
Sheet {
    id: sheet

    required property Table table
    required property var candidates
    property var picked: []

    function ask() {
        picked = candidates.map(candidate => candidate.seat);
        open();
    }

    title: qsTr("Whose rules go to battle?")

    buttons: WideButton {
        objectName: "confirm-battle"
        kind: Button.Brass
        text: qsTr("Start the battle")
        onTapped: {
            if (sheet.table.submit({ do: "battle", players: sheet.picked }))
                sheet.close();
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.candidates : []
            }

            Choice {
                required property int seat
                required property string name
                required property string detail

                objectName: "battler-" + seat
                text: name
                caption: detail
                selected: sheet.picked.includes(seat)
                onTapped: sheet.picked = selected ? sheet.picked.filter(other => other !== seat) : sheet.picked.concat(seat)
            }
        }
    }
}
