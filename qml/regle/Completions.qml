pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The dictionary's words that start with what is in a field.
Flickable {
    id: strip

    required property Table table
    required property Field field
    readonly property var view: table.view
    // The text with the letters that a keyboard is still composing.
    readonly property string typed: field.activeFocus && view.dictionary !== "" ? field.displayText : ""
    readonly property var words: typed.length < 2 ? [] : table.ask({ complete: typed })
    readonly property bool offering: chips.count > 0

    signal picked(string word)

    function pick(word: string) {
        Keyboard.commit();
        field.text = word;
        picked(word);
    }

    objectName: field.objectName + "-completions"
    Layout.fillWidth: true
    implicitHeight: Theme.touch
    contentWidth: row.width
    clip: true
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
    onTypedChanged: contentX = 0

    Row {
        id: row
        spacing: Theme.gapTiny

        Repeater {
            id: chips
            model: strip.words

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
