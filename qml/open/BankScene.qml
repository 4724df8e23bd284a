pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Payer, amount, payee.
PadScene {
    id: scene

    required property Navigator navigator
    readonly property openView view: table.view
    readonly property openOffers offers: table.offers
    // An account's index; -1 for none yet.
    readonly property int payer: paying.held ? paying.number : -1
    readonly property string typed: amount.text
    readonly property paymentDraft payment: offers.payment(payer, typed)
    readonly property string prompt: table.readOnly ? "" : payment.prompt

    function pick(holder: holderView) {
        if (holder.account === payer) {
            paying.clear();
        } else if (!payment.offer.shown) {
            paying.text = holder.account;
        } else if (table.take(payment.offer.given(holder.value))) {
            paying.clear();
            amount.clear();
        }
    }

    component Begun: Draft {
        among: scene.table.drafts
    }

    pad.typed: typed
    pad.replaces: replacing.on
    pad.onEdited: text => {
        amount.text = text;
        replacing.on = false;
    }
    pad.action.objectName: "statements"
    pad.action.text: qsTr("Statements")
    pad.action.onTapped: navigator.followReport(pad.action.text, table, () => view.statements(payer))

    abovePad: GridBox {
        columns: Viewport.phone ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapTiny

        Label {
            objectName: "amount"
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            visible: !Viewport.phone || scene.typed !== ""
            text: scene.payment.amount || "–"
            size: Viewport.phone ? Theme.textTitle : Theme.textDisplay
            strong: true
            shrinks: true
            mayElide: true
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignHCenter
            color: Theme.feltBrassInk
        }
        RowBox {
            Box.preferredHeight: Viewport.phone ? Theme.touch : Theme.touchLarge
            visible: !Viewport.phone || scene.typed === ""
            spacing: scene.pad.gap

            Repeater {
                model: Rows {
                    source: scene.payment.quickAmounts
                }

                WideButton {
                    required property pick view

                    objectName: "amount-" + view.value
                    Box.preferredWidth: Theme.touch
                    horizontalPadding: Theme.gapTiny
                    repeatable: true
                    mayElide: true
                    text: view.name
                    onTapped: {
                        amount.text = view.value;
                        replacing.on = true;
                    }
                }
            }
        }
    }

    Begun { id: paying; name: "payer" }
    Begun { id: amount; name: "amount" }
    Begun { id: replacing; name: "replacing-amount" }
    Scroller {
        id: accounts

        readonly property int count: scene.view.holders.length
        readonly property int across: Viewport.phone ? (count > 6 ? 3 : 2) : count > 12 ? 4 : count > 8 ? 3 : 2
        readonly property int down: Math.ceil(count / across)
        readonly property real gap: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
        readonly property int share: Math.floor((height - Theme.strokeBold + gap) / down - gap)

        anchors.fill: parent
        centred: true
        holdsTheTable: true

        GridBox {
            columns: accounts.across
            rowSpacing: accounts.gap
            columnSpacing: accounts.gap

            Repeater {
                model: Rows {
                    source: scene.view.holders
                }

                HolderTile {
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    Box.preferredHeight: Math.max(Theme.touch, Math.min(Theme.touch * 4, accounts.share))
                    paying: view.account === scene.payer
                    onTapped: scene.pick(view)
                }
            }
        }
    }
}
