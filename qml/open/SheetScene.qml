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
    readonly property int correcting: offers.roundOf(corrected.number)
    // The new round's cells wait while an earlier one is corrected.
    readonly property Draft cells: correcting > 0 ? oldCells : newCells
    readonly property Draft cursor: correcting > 0 ? oldCursor : newCursor
    readonly property roundDraft draft: offers.draft(cells.texts, cursor.number, correcting)
    // What last went to the table, which may first ask for consent.
    property offer submitted
    property bool waiting: false

    signal pastTapped(int round, int side)

    function moveTo(side: int) {
        cursor.number = side;
        replacing.on = true;
    }
    function leaveDraft() {
        cells.clear();
        moveTo(0);
        corrected.clear();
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
            cells.texts = draft.typedWith(draft.current || "0");
            moveTo(next);
        }
    }

    component Begun: Draft {
        among: scene.table.drafts
    }

    prompt: view.scene === "sheet" ? "" : qsTr("Score sheet")
    pad.typed: draft.current
    pad.replaces: replacing.on
    pad.onEdited: text => {
        cells.texts = draft.typedWith(text === "+" ? draft.addend + text : text);
        replacing.on = false;
    }
    pad.action.kind: draft.next < 0 ? Button.Brass : Button.Ivory
    pad.action.text: draft.next < 0 ? draft.offer.text : qsTr("Next")
    pad.action.whyNot: draft.offer.whyNot
    pad.action.repeatable: draft.next >= 0
    pad.action.onTapped: advance()

    Begun { id: corrected; name: "corrected-round" }
    Begun { id: oldCells; name: "old-cells" }
    Begun { id: oldCursor; name: "old-cursor" }
    Begun { id: newCells; name: "cells" }
    Begun { id: newCursor; name: "cursor" }
    Begun { id: replacing; name: "replacing-cell" }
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
        onPastTapped: (round, side) => scene.pastTapped(round, side)
        onShared: scene.cells.texts = Array.from(scene.draft.shared)
        onDismissed: scene.leaveDraft()
    }
}
