pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Accounts to tap, and an amount to type for the one that is chosen.
PadScene {
    id: scene

    required property moneyDraft draft
    required property list<holderView> holders
    // It tells this scene's drafts from another's.
    required property string name
    property alias underAmount: underAmount.data
    // On a phone, what lies under the amount gives way to it.
    property bool sharesItsLine: false
    readonly property openView view: table.view
    readonly property openOffers offers: table.offers
    // An account's index; -1 for none yet.
    readonly property int account: picking.held ? picking.number : -1
    readonly property string typed: amount.text

    signal picked(holderView holder)

    function choose(index: int) {
        picking.texts = index < 0 ? [] : [String(index)];
    }
    function startFrom(text: string) {
        amount.texts = text === "" ? [] : [text];
        replacing.on = text !== "";
    }

    component Begun: Draft {
        among: scene.table.drafts
    }

    prompt: table.readOnly ? "" : draft.prompt
    pad.typed: typed
    pad.replaces: replacing.on
    pad.onEdited: text => {
        amount.text = text;
        replacing.on = false;
    }

    abovePad: GridBox {
        columns: Viewport.phone ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapTiny

        Label {
            objectName: "amount"
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            visible: scene.pad.visible && (!Viewport.phone || !scene.sharesItsLine || scene.typed !== "")
            text: scene.draft.amount || "–"
            size: Viewport.phone ? Theme.textTitle : Theme.textDisplay
            strong: true
            shrinks: true
            mayElide: true
            minimumPixelSize: Theme.textFloor
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignHCenter
            color: Theme.feltBrassInk
        }
        RowBox {
            id: underAmount
            Box.preferredWidth: Theme.touch * 2
            Box.preferredHeight: Math.max(implicitHeight, Viewport.phone ? Theme.touch : Theme.touchLarge)
            visible: !Viewport.phone || !scene.sharesItsLine || scene.typed === ""
            spacing: scene.pad.gap
        }
    }

    Begun { id: picking; name: scene.name + "-account" }
    Begun { id: amount; name: scene.name + "-amount" }
    Begun { id: replacing; name: scene.name + "-replacing" }
    Scroller {
        id: accounts

        readonly property int count: scene.holders.length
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
                    source: scene.holders
                }

                HolderTile {
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    Box.preferredHeight: Math.max(Theme.touch, Math.min(Theme.touch * 4, accounts.share))
                    chosen: view.account === scene.account
                    onTapped: chosen ? scene.choose(-1) : scene.picked(view)
                }
            }
        }
    }
}
