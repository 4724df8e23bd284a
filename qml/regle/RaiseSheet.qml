import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    readonly property regleOffers offers: table.offers
    property int seat: 1
    readonly property offer raise: offers.of(seat).raise

    function askFor(player: int) {
        seat = player;
        stake.value = raise.next.least;
        open();
    }

    title: raise.next.question
    preferredWidth: Theme.touch * 9

    buttons: WideButton {
        objectName: "confirm-raise"
        kind: Button.Brass
        text: qsTr("Raise to %L1").arg(stake.value)
        onTapped: {
            if (sheet.table.take(sheet.raise.given(stake.value)))
                sheet.close();
        }
    }

    RowBox {
        spacing: Theme.gapLarge

        Stepper {
            id: stake
            objectName: "raise-stake"
            Box.fillWidth: true
            label: qsTr("Stake")
            showsLabel: true
            min: sheet.raise.next.least
            max: sheet.raise.next.most
            onWanted: amount => value = amount
        }
        Button {
            objectName: "raise-all-in"
            text: qsTr("All-in")
            onTapped: stake.value = stake.max
        }
    }
}
