pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The dictionary's words that start with what is in a field.
ScrollArea {
    id: strip

    required property Table table
    required property Field field
    readonly property regleView view: table.view
    // The text with the letters that a keyboard is still composing.
    readonly property string typed: field.activeFocus ? field.displayText : ""
    readonly property bool hasDictionary: view.adviser.language !== ""
    readonly property bool offering: chips.count > 0

    signal picked(string word)

    function pick(word: string) {
        Keyboard.commit();
        field.text = word;
        picked(word);
    }

    objectName: field.objectName + "-completions"
    Box.fillWidth: true
    implicitHeight: Theme.touch
    contentWidth: row.width
    clip: true
    flickableDirection: Flickable.HorizontalFlick
    onTypedChanged: contentX = 0

    Row {
        id: row
        spacing: Theme.gapTiny

        Repeater {
            id: chips
            model: strip.view.adviser.completions(strip.typed)

            Button {
                required property string modelData

                objectName: "word:" + modelData
                horizontalPadding: Theme.gapMedium
                kind: Button.Ivory
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                text: modelData
                onTapped: strip.pick(modelData)
            }
        }
    }
}
