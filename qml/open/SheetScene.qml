pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A round is typed down its column. An earlier one is corrected the same way.
PadScene {
    id: scene

    readonly property openView view: table.view
    readonly property openOffers offers: table.offers
    // The round being corrected; 0 while a new one is typed.
    property int correcting: 0
    property list<string> typed
    property int cursor: 0
    // The new round's cells and cursor, while an earlier one is corrected.
    property list<string> setAside
    property int cursorAside: 0
    readonly property roundDraft draft: offers.draft(typed, cursor, correcting)
    readonly property string prompt: correcting > 0 ? qsTr("Correcting round %1").arg(correcting) : view.banked ? qsTr("Score sheet") : ""
    readonly property int rounds: view.rounds
    // What last went to the table, which may first ask for consent.
    property offer submitted
    property bool waiting: false

    function moveTo(side: int) {
        cursor = side;
        pad.replaces = true;
    }
    function correct(round: int, side: int) {
        if (correcting === 0) {
            setAside = draft.typedWith(draft.current);
            cursorAside = cursor;
        }
        typed = offers.typedFor(round, side);
        correcting = round;
        moveTo(side);
    }
    function leaveDraft() {
        typed = correcting > 0 ? Array.from(setAside) : [];
        moveTo(correcting > 0 ? cursorAside : 0);
        correcting = 0;
        waiting = false;
    }
    function advance() {
        if (draft.next < 0) {
            submitted = draft.offer;
            waiting = true;
            // A correction that changes nothing is taken without an entry.
            if (table.take(submitted) && waiting)
                leaveDraft();
        } else {
            // An empty cell that is passed is a nought.
            const next = draft.next;
            typed = draft.typedWith(draft.current || "0");
            moveTo(next);
        }
    }

    onRoundsChanged: {
        if (correcting > rounds)
            leaveDraft();
    }

    pad.typed: draft.current
    pad.onEdited: text => {
        typed = draft.typedWith(text === "+" ? draft.addend + text : text);
        pad.replaces = false;
    }
    pad.action.kind: draft.next < 0 ? Button.Brass : Button.Ivory
    pad.action.text: draft.next < 0 ? draft.offer.text : qsTr("Next")
    pad.action.whyNot: draft.offer.whyNot
    pad.action.repeatable: draft.next >= 0
    pad.action.onTapped: advance()

    Connections {
        target: scene.table

        function onAccepted() {
            if (scene.waiting && scene.offers.holds(scene.submitted))
                scene.leaveDraft();
        }
    }
    RoundsSheet {
        anchors.fill: parent
        view: scene.view
        draft: scene.draft
        drafting: !scene.table.readOnly
        correcting: scene.correcting
        roomy: true
        onDraftTapped: side => scene.moveTo(side)
        onPastTapped: (round, side) => scene.correct(round, side)
        onDismissed: scene.leaveDraft()
    }
}
