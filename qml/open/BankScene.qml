pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// Payer, amount, payee.
MoneyScene {
    id: scene

    required property Navigator navigator

    name: "bank"
    draft: offers.paying(account, typed)
    holders: view.holders
    sharesItsLine: true
    pad.action.objectName: "statements"
    pad.action.text: qsTr("Statements")
    pad.action.onTapped: {
        const [account, table] = [scene.account, scene.table];
        navigator.followReport(pad.action.text, table, () => table.view.statements(account));
    }
    onPicked: holder => {
        if (!draft.offer.shown) {
            choose(holder.account);
        } else if (table.take(draft.offer.given(holder.value))) {
            choose(-1);
            startFrom("");
        }
    }

    underAmount: QuickAmounts {
        payment: scene.draft.payment
        onPicked: amount => scene.startFrom(String(amount).replace(".", scene.pad.point))
    }
}
