pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// With three contenders or more, some rules may be plainly too wide to take part.
Sheet {
    id: sheet

    required property Table table
    required property offer offer
    property list<int> picked

    function ask() {
        picked = Array.from(offer.next.choices).map(candidate => candidate.key);
        open();
    }
    function toggle(seat: int) {
        const others = Array.from(picked).filter(other => other !== seat);
        picked = others.length < picked.length ? others : others.concat(seat);
    }

    title: offer.next.question

    buttons: WideButton {
        objectName: "confirm-battle"
        kind: Button.Brass
        text: qsTr("Start the battle")
        onTapped: {
            if (sheet.table.take(sheet.offer.given(sheet.picked)))
                sheet.close();
        }
    }

    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.offer.next.choices : []
            }

            Choice {
                required property pick view

                objectName: "battler-" + view.key
                text: view.name
                caption: view.detail
                selected: Array.from(sheet.picked).includes(view.key)
                onTapped: sheet.toggle(view.key)
            }
        }
    }
}
