import QtQuick
import Croupier
import Croupier.App

// Fills in the word and the stake of a bid that a tap has already recorded.
RowBox {
    id: composer

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    // The bid that was asked for. Without one, the composer shows the latest.
    property int wanted: 0
    // What the field held when it was last given a bid's word.
    property string saved: ""
    readonly property bidView bid: view.bid(wanted)
    readonly property int entry: bid.entry
    readonly property string word: bid.word
    readonly property Field wordField: field
    readonly property bidView waiting: view.wordlessBidAfter(entry)
    readonly property bool hurried: waiting.entry !== 0 && field.activeFocus

    function hasDraft(): bool {
        return entry !== 0 && field.value() !== saved;
    }
    function typeFor(number: int) {
        wanted = number;
        field.forceActiveFocus();
    }
    // Records the word being typed, if any. False if it was refused, and is still in the field.
    function flush(): bool {
        if (!hasDraft())
            return true;
        if (!table.take(offers.wordFor(entry).given(field.text)))
            return false;
        showWord();
        return true;
    }
    // A bid made over a half-typed word waits for its turn.
    function propose(proposal: offer) {
        const typing = hasDraft();
        wanted = entry;
        if (table.take(proposal) && !typing)
            typeFor(view.bid(0).entry);
    }
    function showWord() {
        saved = bid.word;
        field.text = saved;
    }

    spacing: Theme.gap
    onEntryChanged: showWord()
    onWordChanged: showWord()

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
        insistent: composer.hurried
        actionText: activeFocus ? qsTr("Save the word") : ""
        onUndoWanted: composer.table.undo()
        onEnabledChanged: focus = false
        onActiveFocusChanged: {
            if (activeFocus)
                composer.wanted = composer.entry;
        }
        onSubmitted: {
            if (!composer.flush())
                return;
            composer.wanted = composer.waiting.entry;
            focus = composer.wanted !== 0;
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
