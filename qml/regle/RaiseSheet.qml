import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Table table
    property offer raise

    function ask(offered: offer) {
        raise = offered;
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
