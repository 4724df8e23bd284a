import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    property int seat: 0
    property string name: ""

    function ask(card: ContenderCard) {
        seat = card.seat;
        name = card.name;
        stake.min = stake.value = card.lowestStake;
        stake.max = card.mostStake;
        open();
    }

    title: qsTr("%1 raises").arg(name)
    preferredWidth: Theme.touch * 9

    buttons: WideButton {
        objectName: "confirm-raise"
        kind: Button.Brass
        text: qsTr("Raise to %L1").arg(stake.value)
        onTapped: {
            if (sheet.table.submit({ do: "raise", player: sheet.seat, stake: stake.value }))
                sheet.close();
        }
    }

    RowLayout {
        spacing: Theme.gapLarge

        Stepper {
            id: stake
            objectName: "raise-stake"
            Layout.fillWidth: true
            label: qsTr("Stake")
            showsLabel: true
            onWanted: amount => value = amount
        }
        Button {
            objectName: "raise-all-in"
            text: qsTr("All-in")
            onTapped: stake.value = stake.max
        }
    }
}
