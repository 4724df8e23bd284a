import QtQuick
import Croupier
import Croupier.App

// Fills in the word and the stake of a bid that a tap has already recorded.
RowBox {
    id: composer

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    readonly property bidView bid: view.bid(asked.number)
    readonly property int entry: bid.entry
    readonly property Field wordField: field
    readonly property bidView waiting: view.wordlessBidAfter(entry)
    readonly property bool hurried: waiting.entry !== 0 && field.activeFocus

    function hasDraft(): bool {
        return entry !== 0 && field.value() !== field.saved;
    }
    function typeFor(number: int) {
        asked.number = number;
        field.forceActiveFocus();
    }
    // Records the word being typed, if any. False if it was refused, and is still in the field.
    function flush(): bool {
        if (!hasDraft())
            return true;
        if (!table.take(offers.wordFor(entry).given(field.text)))
            return false;
        field.draft.clear();
        return true;
    }
    // A bid made over a half-typed word waits for its turn.
    function propose(proposal: offer) {
        const typing = hasDraft();
        asked.number = entry;
        if (table.take(proposal) && !typing)
            typeFor(view.bid(0).entry);
    }

    spacing: Theme.gap

    // The bid that was asked for. Without one, the composer shows the latest.
    Draft {
        id: asked
        among: composer.table.drafts
        name: "bid"
    }
    Field {
        id: field
        objectName: "bid-word"
        Box.fillWidth: true
        enabled: composer.entry !== 0
        label: {
            const name = composer.bid.name;
            if (composer.hurried)
                return Texts.elided(qsTr("Finish %1’s word. %2 is next"), name).arg(name).arg(composer.waiting.name);
            return enabled ? qsTr("%1’s word").arg(name) : qsTr("No bid yet");
        }
        saved: composer.bid.word
        draft: Draft {
            among: composer.table.drafts
            name: "bid-word"
            about: composer.entry + " " + composer.bid.word
        }
        insistent: composer.hurried
        actionText: activeFocus ? qsTr("Save the word") : ""
        onUndoWanted: composer.table.undo()
        onEnabledChanged: focus = false
        onActiveFocusChanged: {
            if (activeFocus)
                asked.number = composer.entry;
        }
        onTextEdited: asked.number = composer.entry
        onSubmitted: {
            if (!composer.flush())
                return;
            asked.number = composer.waiting.entry;
            focus = asked.held;
        }
    }
    Stepper {
        objectName: "bid-stake"
        label: qsTr("Stake")
        showsLabel: true
        enabled: composer.entry !== 0
        filled: enabled
        value: composer.bid.stake
        min: composer.bid.lowest
        max: composer.bid.most
        onWanted: value => composer.table.take(composer.offers.stakeFor(composer.entry).given(value))
    }
}
