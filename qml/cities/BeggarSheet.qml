pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A beggar's turn: the die and what each face brings in their city, alms, and the shelter.
Sheet {
    id: sheet

    required property Desk desk
    property int seat: 0
    readonly property var beggar: desk.citizen(seat)

    function askFor(beggarSeat: int) {
        seat = beggarSeat;
        open();
    }
    function record(entry: var) {
        if (desk.table.submit(entry, { player: seat }))
            close();
    }

    title: Texts.joined([beggar?.name ?? "", beggar?.cash ?? ""], " · ")
    preferredWidth: Theme.readingWidth

    buttons: [
        WideButton {
            objectName: "alms"
            text: qsTr("Alms…")
            onTapped: {
                sheet.close();
                sheet.desk.pay(sheet.seat, "alms");
            }
        },
        WideButton {
            objectName: "app-rolls"
            kind: Button.Brass
            text: qsTr("Roll for me")
            onTapped: sheet.record({ do: "beggar_roll", die: Dice.roll() })
        }
    ]

    Paragraph {
        text: sheet.beggar?.plight ?? ""
        strong: true
    }
    WideButton {
        objectName: "passer-by"
        visible: sheet.beggar?.promised ?? false
        kind: Button.Brass
        text: qsTr("Somebody passes by…")
        onTapped: {
            sheet.close();
            sheet.desk.askAccount(qsTr("Who passes by?"), sheet.desk.view.accounts.filter(each => each.mayGive), { do: "passer_by", beggar: sheet.seat }, "player");
        }
    }
    WideButton {
        objectName: "shelter"
        visible: sheet.beggar?.canShelter ?? false
        text: qsTr("Go to the shelter")
        onTapped: sheet.record({ do: "shelter" })
    }
    Paragraph {
        text: qsTr("A beggar stays put, and rolls every other turn. Tap what the die shows.")
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
    GridLayout {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: 6

            WideButton {
                required property int index

                objectName: "die-" + (index + 1)
                Layout.preferredWidth: Theme.touch
                kind: Button.Ivory
                alignLeft: true
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                drawing: "cities/die" + (index + 1)
                text: sheet.desk.view.cities[sheet.beggar?.cityIndex ?? 0].finds[index]
                Accessible.name: index + 1 + ", " + text
                onTapped: sheet.record({ do: "beggar_roll", die: index + 1 })
            }
        }
    }
}
