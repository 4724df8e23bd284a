import QtQuick
import Croupier
import Croupier.App

// The scores of a result, one player after the other. Sums and decimals are kept as they are typed.
Sheet {
    id: sheet

    required property ResultDraft result
    property int index: 0
    property resultLine player
    property string typed: ""
    property bool unreadable: false
    readonly property bool last: index === result.lines.length - 1

    function ask(first: int) {
        index = first;
        player = result.lines[first];
        typed = player.score;
        pad.replaces = true;
        open();
        pad.forceActiveFocus();
    }
    function confirm() {
        unreadable = !result.setScore(index, typed);
        if (unreadable)
            return;
        if (last)
            close();
        else
            ask(index + 1);
    }

    title: qsTr("Scores")
    preferredWidth: Theme.touch * 8
    onTypedChanged: unreadable = false
    // Closing it keeps what was typed.
    onAboutToHide: result.setScore(index, typed)

    RowBox {
        Badge {
            seat: sheet.index + 1
        }
        Paragraph {
            objectName: "scoring"
            Box.preferredWidth: Theme.touch
            text: sheet.unreadable ? qsTr("Not a number") : sheet.player.name
            strong: true
            mayElide: true
            maximumLineCount: 1
            color: sheet.unreadable ? Theme.feltAlarmInk : Theme.feltInk
        }
        Label {
            objectName: "keypad-value"
            Box.fillWidth: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Math.ceil(size * Theme.proseLeading)
            text: sheet.typed || "–"
            size: Viewport.low ? Theme.textTitle : Theme.textDisplay
            strong: true
            shrinks: true
            mayElide: true
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignRight
            color: Theme.feltBrassInk
        }
    }
    SumPad {
        id: pad
        products: false
        typed: sheet.typed
        action.kind: sheet.last ? Button.Brass : Button.Ivory
        action.repeatable: !sheet.last
        action.text: sheet.last ? qsTr("Done") : qsTr("Next")
        action.onTapped: sheet.confirm()
        onEdited: text => {
            sheet.typed = text;
            replaces = false;
        }
    }
}
