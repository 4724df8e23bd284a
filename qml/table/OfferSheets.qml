pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Asks for what an offer still lacks when it is taken: an amount, a choice, or consent.
Item {
    id: sheets

    required property Table table
    property offer offer
    readonly property string names: Texts.joined(table.names)

    visible: false
    // The offer was worded with the old ones.
    onNamesChanged: {
        for (const sheet of [amount, choice, consent])
            sheet.close();
    }

    Connections {
        target: sheets.table

        function onAsked(asked: offer) {
            sheets.offer = asked;
            if (asked.complete)
                (consent.get() as Sheet).open();
            else if (asked.next.most > 0)
                (amount.get() as KeypadSheet).ask("");
            else
                (choice.get() as Sheet).open();
        }
        // A phone's entry may have changed what is at stake.
        function onPlayed() {
            consent.close();
        }
    }
    Lazy {
        id: amount

        KeypadSheet {
            title: sheets.offer.next.question
            min: sheets.offer.next.least
            max: sheets.offer.next.most
            onPicked: value => sheets.table.take(sheets.offer.given(value))
        }
    }
    Lazy {
        id: choice

        PickSheet {
            title: sheets.offer.next.question
            candidates: sheets.offer.next.choices
            onPicked: pick => sheets.table.take(sheets.offer.given(pick.value))
        }
    }
    Lazy {
        id: consent

        ConfirmSheet {
            title: sheets.offer.consent.question
            explanation: sheets.offer.consent.warning
            refusal: sheets.offer.consent.no
            action: sheets.offer.consent.yes
            alternative: sheets.offer.consent.alternative
            onConfirmed: sheets.table.take(sheets.offer.agreed())
            onAlternativeTaken: sheets.table.take(sheets.offer.alternative())
        }
    }
}
