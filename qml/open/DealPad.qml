pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A deal's sum as it forms, its count, and the button that enters it.
ColumnBox {
    id: pad

    required property dealDraft draft

    signal said(string deal)
    signal submitted

    Box.fillHeight: false
    spacing: Theme.gapTiny

    Keys.onPressed: event => {
        event.accepted = true;
        // The 5 of "45.5" adds nothing to the half that its point made.
        if (/^\d$/.test(event.text))
            pad.said(draft.pressed(event.text === "5" && draft.count.endsWith("½") ? "" : event.text));
        else if (event.key === Qt.Key_Backspace)
            pad.said(draft.pressed("erase"));
        else if (draft.halves && /^[.,]$/.test(event.text))
            pad.said(draft.pressed("½"));
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            action.trigger();
        else
            event.accepted = false;
    }

    Label {
        objectName: "deal-sum"
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Viewport.phone ? Theme.iconLarge : Theme.touch
        text: pad.draft.sum
        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
        strong: true
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        mayElide: true
        minimumPixelSize: Theme.textFloor
        horizontalAlignment: Text.AlignHCenter
        color: Theme.feltBrassInk
    }
    GridBox {
        columns: 6
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: Array.from("1234567890").concat(pad.draft.halves ? ["½"] : [], ["erase"])

            WideButton {
                required property string modelData

                objectName: "key-" + modelData
                Box.columnSpan: iconOnly && !pad.draft.halves ? 2 : 1
                Box.preferredWidth: Theme.touch
                Box.preferredHeight: Theme.touch
                kind: /\d/.test(modelData) ? Button.Ivory : Button.Outline
                size: Theme.textTitle
                horizontalPadding: 0
                repeatable: true
                iconOnly: modelData === "erase"
                drawing: iconOnly ? "erase" : ""
                text: iconOnly ? qsTr("Erase") : modelData
                onTapped: pad.said(pad.draft.pressed(modelData))
            }
        }
    }
    RowBox {
        spacing: Theme.gapTiny

        WideButton {
            objectName: "whose-count"
            Box.preferredWidth: Theme.touch
            kind: pad.draft.whose.selected ? Button.Ivory : Button.Outline
            horizontalPadding: Theme.gapTiny
            size: Theme.textSmall
            captionSize: Viewport.phone ? Theme.textLarge : Theme.textTitle
            text: pad.draft.whose.name
            caption: pad.draft.count || "–"
            drawing: Viewport.phone ? "" : "swap"
            onTapped: pad.said(pad.draft.whose.value)
        }
        WideButton {
            id: action
            objectName: "pad-next"
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            kind: Button.Brass
            horizontalPadding: Theme.gapTiny
            text: pad.draft.round.offer.text
            whyNot: pad.draft.round.offer.whyNot
            onTapped: pad.submitted()
        }
    }
}
