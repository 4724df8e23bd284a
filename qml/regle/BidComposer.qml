import QtQuick
import Croupier
import Croupier.App

// Fills in the word and the stake of a bid that a tap has already recorded.
RowLayout {
    id: composer

    required property Table table
    required property var bids
    // The bid that was asked for. Without one, the composer shows the latest.
    property int wanted: 0
    // What the field held when it was last given a bid's word.
    property string saved: ""
    readonly property var bid: bids.find(each => each.entry === wanted) ?? bids[bids.length - 1] ?? null
    readonly property int entry: bid?.entry ?? 0
    readonly property string word: bid?.word ?? ""
    readonly property Field wordField: field
    // A later bid that has no word yet.
    readonly property var waiting: bids.find(each => each.word === "" && each.entry > entry) ?? null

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
        if (!table.amend(entry, { word: field.text }))
            return false;
        showWord();
        return true;
    }
    // A bid made over a half-typed word waits for its turn.
    function propose(seat: int, stake: int) {
        const typing = hasDraft();
        wanted = entry;
        if (table.submit({ do: "propose", player: seat, stake: stake }) && !typing)
            typeFor(bids[bids.length - 1].entry);
    }
    function showWord() {
        saved = bid?.word ?? "";
        field.text = saved;
    }

    spacing: Theme.gap
    onEntryChanged: showWord()
    onWordChanged: showWord()

    Field {
        id: field
        objectName: "bid-word"
        Layout.fillWidth: true
        enabled: composer.entry !== 0
        label: {
            if (!composer.bid)
                return qsTr("No bid yet");
            return composer.waiting && activeFocus ? Texts.elided(qsTr("Finish %1’s word. %2 is next"), composer.bid.name).arg(composer.bid.name).arg(composer.waiting.name) : qsTr("%1’s word").arg(composer.bid.name);
        }
        insistent: composer.waiting !== null && activeFocus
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
            const next = composer.waiting;
            composer.wanted = next?.entry ?? 0;
            focus = next !== null;
        }
    }
    Stepper {
        objectName: "bid-stake"
        label: qsTr("Stake")
        showsLabel: true
        enabled: composer.entry !== 0
        filled: enabled
        value: composer.bid?.stake ?? 0
        min: composer.bid?.lowest ?? 0
        max: composer.bid?.most ?? 0
        onWanted: value => composer.table.amend(composer.entry, { stake: value })
    }
}
