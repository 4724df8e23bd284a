pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The words so far, each with the rule that won it. A tap on one corrects it.
ScrollArea {
    id: strip

    required property Table table
    required property list<seriesView> series
    // Words are being proposed; and there are winning rules that they must not fit.
    required property bool open
    required property bool warns
    // Large enough for the far side of the table, whatever the size of the other texts.
    readonly property int wordSize: Viewport.phone ? Theme.textBody : Theme.textAcross

    signal rulesWanted

    function showEnd() {
        contentX = Math.max(0, contentWidth - width);
    }

    objectName: "series"
    Box.fillWidth: true
    implicitHeight: Viewport.phone ? Theme.touch : Math.round((wordSize + Theme.textSmall) * Theme.proseLeading) + Theme.gap
    contentWidth: words.width
    clip: true
    flickableDirection: Flickable.HorizontalFlick
    onContentWidthChanged: showEnd()
    onWidthChanged: showEnd()

    Row {
        id: words
        height: strip.height
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

        Repeater {
            model: Rows {
                source: strip.series
            }

            Button {
                required property int index
                required property seriesView view

                objectName: "series-" + index
                width: Math.min(Math.max(implicitWidth, Theme.touch * 1.5), Theme.touch * (Viewport.phone ? 4 : 7))
                height: words.height
                radius: Theme.gap
                kind: view.pilot ? Button.Brass : Button.Ivory
                size: strip.wordSize
                informs: true
                mayElide: true
                text: view.word
                caption: view.rule || view.origin
                onTapped: strip.table.editor.correct(view.entry, "word")
            }
        }
        Button {
            objectName: "forbidden"
            height: words.height
            visible: strip.open || strip.warns
            enabled: strip.warns
            browses: true
            radius: Theme.gap
            size: strip.warns ? Theme.textBody : strip.wordSize
            iconOnly: strip.warns && Viewport.phone
            drawing: strip.warns ? "ban" : ""
            text: strip.warns ? qsTr("Forbidden rules") : "?"
            onTapped: strip.rulesWanted()
        }
    }
}
