pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The words so far, all in sight. While they have room, each has the rule that won it, and a tap corrects it.
Item {
    id: strip

    required property Table table
    required property list<seriesView> series
    required property string line
    // Words are being proposed; and there are winning rules that they must not fit.
    required property bool open
    required property bool warns
    readonly property int count: series.length
    readonly property real padding: Viewport.phone ? Theme.gapTiny : Theme.gap
    // Large enough for the far side of the table, whatever the size of the other texts.
    readonly property int fullSize: Viewport.phone ? Theme.textBody : Theme.textAcross
    readonly property real room: width - (open || warns ? forbidden.implicitWidth : 0) - count * (3 * padding + Theme.gap)
    readonly property int wordSize: Math.min(fullSize, Math.floor(fullSize * room / Math.max(1, measure.advanceWidth)))
    readonly property real surplus: Math.max(0, room - measure.advanceWidth)
    readonly property int leastSize: Viewport.phone ? Theme.textFloor + 1 : Theme.textLarge
    readonly property bool crowded: wordSize < leastSize || room < count * Theme.touch / 2

    signal rulesWanted
    signal seriesWanted

    objectName: "series"
    Box.fillWidth: true
    implicitHeight: Viewport.phone ? Theme.touch : Math.round((fullSize + Theme.textSmall) * Theme.proseLeading) + Theme.gap

    TextMetrics {
        id: measure
        font.family: Theme.typeface
        font.pixelSize: strip.fullSize
        font.bold: true
        text: strip.line.replace(/ · /g, "") // qmllint disable
    }
    RowBox {
        anchors.fill: parent
        spacing: strip.padding

        Repeater {
            model: Rows {
                source: strip.crowded ? [] : strip.series
            }

            Button {
                id: chip

                required property int index
                required property seriesView view
                // Its rule has what the words leave.
                readonly property real spare: 2 * strip.padding + Theme.gap + strip.surplus / strip.count

                objectName: "series-" + index
                Box.fillHeight: true
                Box.preferredWidth: Math.max(Theme.touch, Math.min(implicitWidth, own.advanceWidth + spare))
                horizontalPadding: strip.padding
                radius: Theme.gap
                kind: view.pilot ? Button.Brass : Button.Ivory
                size: strip.wordSize
                informs: true
                mayElide: true
                text: view.word
                caption: view.rule || view.origin
                onTapped: strip.table.editor.correct(view.entry, "word")

                TextMetrics {
                    id: own
                    font.family: Theme.typeface
                    font.pixelSize: strip.wordSize
                    font.bold: true
                    text: chip.text
                }
            }
        }
        Tappable {
            id: whole
            objectName: "whole-series"
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            visible: strip.crowded
            browses: true
            horizontalPadding: Theme.gap
            verticalPadding: Theme.stroke
            radius: Theme.gap
            text: strip.crowded ? strip.line : ""
            onTapped: strip.seriesWanted()

            background: Rectangle {
                radius: whole.radius
                color: Theme.card
            }
            contentItem: Label {
                // From the room, since fitting it by trial takes several frames.
                readonly property int fitting: Math.sqrt(strip.width * strip.height / Math.max(1, text.length)) * 0.95

                text: whole.text
                size: Math.max(Theme.textFloor, Math.min(fitting, strip.height / 2.7))
                strong: true
                mayElide: true
                wrapMode: Text.Wrap
                color: Theme.cardInk
            }
        }
        Button {
            id: forbidden
            objectName: "forbidden"
            Box.fillHeight: true
            visible: strip.open || strip.warns
            enabled: strip.warns
            browses: true
            radius: Theme.gap
            size: strip.warns ? Theme.textBody : strip.fullSize
            iconOnly: strip.warns && (Viewport.phone || strip.count > 4)
            drawing: strip.warns ? "ban" : ""
            text: strip.warns ? qsTr("Forbidden rules") : "?"
            onTapped: strip.rulesWanted()
        }
        Item {
            Box.fillWidth: true
            visible: !strip.crowded
        }
    }
}
