import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// A line of text, with its label inside it and an optional button at its end.
T.TextField {
    id: field

    property string label: ""
    // The name of the button; empty for none.
    property string actionText: ""
    property string actionDrawing: "check"
    // The label says something that must not be missed.
    property bool insistent: false
    // The platform has laid an editor of its own over the text.
    property bool overlaid: false
    // With one, what is typed in place of `saved` outlives the field.
    property Draft draft: null
    property string saved: ""
    readonly property string begun: draft?.held ? draft.text : saved

    signal submitted(string text)
    // Ctrl+Z, when the field itself has nothing to undo.
    signal undoWanted

    function value(): string {
        Keyboard.commit();
        return text;
    }

    implicitWidth: Theme.touch * 3
    implicitHeight: Math.max(Theme.touchLarge, contentHeight + topPadding + bottomPadding)
    leftPadding: Theme.gapMedium
    rightPadding: action.visible ? action.width + Theme.gapTiny : Theme.gapMedium
    topPadding: Theme.gapTiny + Math.ceil(Theme.textSmall * Theme.proseLeading)
    bottomPadding: Theme.gapTiny
    verticalAlignment: TextInput.AlignVCenter
    color: overlaid ? Theme.none : Theme.cardInk
    selectionColor: overlaid ? Theme.none : Theme.brass
    selectedTextColor: overlaid ? Theme.none : Theme.brassInk
    selectByMouse: true
    font.family: Theme.typeface
    font.pixelSize: Theme.textLarge
    inputMethodHints: Qt.ImhNoAutoUppercase
    Accessible.name: label

    onAccepted: submitted(value())
    onBegunChanged: text = begun
    onTextChanged: {
        if (draft && text !== begun)
            draft.texts = text === saved ? [] : [text];
    }
    // Qt leaves the focus with a hidden field. It would keep the keyboard up, and in a browser take the taps on its place.
    onVisibleChanged: {
        if (!visible)
            Keyboard.leave(field);
    }
    Keys.onPressed: event => {
        event.accepted = event.matches(StandardKey.Undo) && !field.canUndo;
        if (event.accepted)
            field.undoWanted();
    }

    background: Rectangle {
        radius: Theme.radius
        color: !field.enabled ? Theme.well : field.insistent ? Theme.cardLit : Theme.card
        border.color: field.activeFocus ? Theme.brass : Theme.line
        border.width: field.activeFocus ? Theme.strokeBold : Theme.stroke
    }

    Label {
        id: caption

        // In an empty field, the label takes the text's place.
        readonly property bool resting: field.text === "" && !field.activeFocus

        x: field.leftPadding
        y: resting ? Math.round((field.height - height) / 2) : Theme.gapTiny + Theme.stroke
        width: field.width - field.leftPadding - field.rightPadding
        height: Math.ceil(size * Theme.proseLeading)
        text: field.label
        size: resting ? Theme.textBody : Theme.textSmall
        strong: true
        shrinks: true
        mayElide: true
        color: !field.enabled ? Theme.feltSoftInk : field.insistent ? Theme.cardAlarmInk : Theme.cardBrassInk
        Accessible.ignored: true
    }
    IconButton {
        id: action
        objectName: field.objectName + "-submit"
        anchors.right: parent.right
        anchors.rightMargin: Theme.gapTiny
        anchors.verticalCenter: parent.verticalCenter
        visible: field.actionText !== ""
        kind: Button.Baize
        radius: Theme.radius - Theme.strokeBold
        drawing: field.actionDrawing
        text: field.actionText
        onTapped: field.submitted(field.value())
    }
}
