pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The words so far, each with the rule that won it. A tap on one corrects it.
Flickable {
    id: strip

    required property Table table
    required property list<seriesView> series
    // Words are being proposed; and there are winning rules that they must not fit.
    required property bool open
    required property bool warns

    function showEnd() {
        contentX = Math.max(0, contentWidth - width);
    }

    objectName: "series"
    Box.fillWidth: true
    implicitHeight: Viewport.phone ? Theme.touch : Math.round((Theme.textLarge + Theme.textSmall) * Theme.proseLeading) + Theme.gapLarge
    contentWidth: words.width
    clip: true
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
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
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                informs: true
                mayElide: true
                text: view.word
                caption: view.rule || view.origin
                onTapped: strip.table.editor.correct(view.entry, "word")
            }
        }
        Rectangle {
            width: Math.max(Theme.touch, next.implicitWidth + Theme.gapLarge)
            height: words.height
            visible: strip.open
            radius: Theme.gap
            color: Theme.well
            border.color: Theme.hairline

            Label {
                id: next
                anchors.centerIn: parent
                text: strip.warns && Viewport.phone ? qsTr("Must fit none\nof these rules") : "?"
                size: text === "?" ? Theme.textLarge : Theme.textFloor
                strong: true
                horizontalAlignment: Text.AlignHCenter
                color: Theme.feltBrassInk
            }
        }
    }
}
