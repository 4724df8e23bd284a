pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Buy-ins, final stacks and knock-outs; or the last count of what each has.
MoneyScene {
    id: scene

    property bool counting: false

    function take(offer: offer) {
        const next = draft.next;
        if (table.take(offer)) {
            choose(next);
            startFrom("");
        }
    }

    name: counting ? "count" : "stakes"
    draft: offers.staking(account, typed, counting)
    holders: view.sides
    pad.visible: draft.offer.shown
    pad.action.kind: Button.Brass
    pad.action.text: draft.offer.text
    pad.action.whyNot: draft.offer.whyNot
    pad.action.onTapped: take(draft.offer)
    onPicked: holder => choose(holder.account)

    underAmount: Repeater {
        model: Rows {
            source: scene.draft.others
        }

        OfferButton {
            required property offer view

            Box.preferredWidth: Theme.touch
            offer: view
            kind: view.name === "end-game" ? Button.Outline : Button.Ivory
            horizontalPadding: Theme.gapTiny
            mayElide: true
            onTapped: scene.take(view)
        }
    }
}
