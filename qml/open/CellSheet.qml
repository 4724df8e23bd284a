pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Fills one cell of a category sheet, or corrects it.
Sheet {
    id: sheet

    required property Table table
    readonly property openOffers offers: table.offers
    property int side: 0
    property int row: 0
    readonly property cellDraft draft: offers.cell(side, row, begun.text)

    function ask(whose: int, which: int) {
        side = whose;
        row = which;
        open();
        pad.forceActiveFocus();
    }
    function take(offer: offer) {
        const [nextSide, nextRow] = [draft.nextSide, draft.nextRow];
        const entered = table.take(offer);
        if (entered)
            begun.clear();
        if (entered && nextRow >= 0)
            ask(nextSide, nextRow);
        else if (entered)
            close();
    }

    title: draft.title
    preferredWidth: Theme.touch * 8

    buttons: OfferButton {
        offer: sheet.draft.emptying
        onTapped: sheet.take(offer)
    }

    Draft {
        id: begun
        among: sheet.table.drafts
        name: "category"
        about: `${sheet.side} ${sheet.row}`
    }
    // A correction that other entries must follow goes on in the table's own sheet.
    Connections {
        target: sheet.table.editor

        function onOpened() {
            sheet.close();
        }
    }
    RowBox {
        Paragraph {
            Box.preferredWidth: Theme.touch
            visible: true
            text: sheet.draft.hint
            size: Theme.textSmall
            color: Theme.feltSoftInk
        }
        Label {
            objectName: "keypad-value"
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            visible: pad.visible
            text: sheet.draft.figure || "–"
            size: Viewport.low ? Theme.textTitle : Theme.textDisplay
            strong: true
            shrinks: true
            mayElide: true
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignRight
            color: Theme.feltBrassInk
        }
    }
    GridBox {
        visible: !pad.visible
        columns: Math.min(3, Math.max(1, sheet.draft.quick.length))
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.draft.quick
            }

            OfferButton {
                required property offer view

                Box.preferredWidth: Theme.touch
                Box.fillHeight: true
                offer: view
                kind: Button.Ivory
                size: Theme.textTitle
                mayElide: true
                onTapped: sheet.take(view)
            }
        }
    }
    SumPad {
        id: pad
        visible: sheet.draft.quick.length === 0
        typed: begun.text
        action.kind: Button.Brass
        action.text: sheet.draft.offer.text
        action.whyNot: sheet.draft.offer.whyNot
        action.onTapped: sheet.take(sheet.draft.offer)
        onEdited: text => begun.text = text
    }
}
