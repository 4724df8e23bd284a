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
    property int payer: -1
    property string typed: ""
    readonly property paymentDraft payment: offers.payment(payer, typed)
    readonly property string prompt: table.readOnly ? "" : payment.prompt

    function pick(holder: holderView) {
        if (holder.account === payer) {
            payer = -1;
        } else if (!payment.offer.shown) {
            payer = holder.account;
        } else if (table.take(payment.offer.given(holder.value))) {
            payer = -1;
            typed = "";
        }
    }

    pad.typed: typed
    pad.onEdited: text => {
        typed = text;
        pad.replaces = false;
    }
    pad.action.objectName: "statements"
    pad.action.text: qsTr("Statements")
    pad.action.onTapped: navigator.showReport(pad.action.text, view.statements(payer))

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
                        scene.typed = view.value;
                        scene.pad.replaces = true;
                    }
                }
            }
        }
    }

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
