pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A deal of tarot or belote, entered as it is said. An earlier one is corrected the same way.
FocusScope {
    id: scene

    required property Table table
    readonly property openOffers offers: table.offers
    readonly property int correcting: offers.roundOf(corrected.number)
    // The new deal waits while an earlier one is corrected.
    readonly property Draft said: correcting > 0 ? oldDeal : newDeal
    readonly property dealDraft draft: offers.deal(said.text, correcting)
    // A correction may first have to be seen through in the table's own sheet.
    property bool waiting: false

    signal pastTapped(int round, int side)

    function leaveDraft() {
        said.clear();
        corrected.clear();
        waiting = false;
        choices.contentY = 0;
    }
    function submit() {
        waiting = !table.take(draft.round.offer);
        if (!waiting)
            leaveDraft();
    }

    component Begun: Draft {
        among: scene.table.drafts
    }

    Begun { id: corrected; name: "corrected-round" }
    Begun { id: oldDeal; name: "old-deal" }
    Begun { id: newDeal; name: "deal" }
    Connections {
        target: scene.table

        function onAccepted() {
            if (scene.waiting && scene.correcting > 0 && scene.offers.holds(scene.draft.round.offer))
                scene.leaveDraft();
        }
    }
    GridBox {
        anchors.fill: parent
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gapLarge
        columnSpacing: Theme.gapHuge

        RoundsSheet {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch * 12
            Box.preferredHeight: Theme.touch * 8
            visible: !Viewport.phone || scene.table.readOnly
            view: scene.table.view
            draft: scene.draft.round
            drafting: !scene.table.readOnly
            correcting: scene.correcting
            roomy: true
            onPastTapped: (round, side) => scene.pastTapped(round, side)
            onDismissed: scene.leaveDraft()
        }
        GridBox {
            Box.preferredWidth: Theme.touch * 11
            Box.preferredHeight: Theme.touch * 13
            visible: !scene.table.readOnly
            columns: Viewport.low && Viewport.landscape ? 2 : 1
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gap

            Scroller {
                id: choices
                Box.fillWidth: true
                Box.fillHeight: true
                Box.preferredWidth: Theme.touch * 6
                Box.preferredHeight: Theme.touch
                spacing: Viewport.phone ? Theme.stroke : Theme.gapTiny

                Repeater {
                    model: Rows {
                        source: scene.draft.rows
                    }

                    DealChoices {
                        onSaid: deal => scene.said.text = deal
                    }
                }
            }
            DealPad {
                Box.preferredWidth: Theme.touch * 6.5
                focus: true
                draft: scene.draft
                onSaid: deal => scene.said.text = deal
                onSubmitted: scene.submit()
            }
        }
    }
}
