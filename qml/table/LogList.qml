pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// Every entry, latest first. A tap on a line corrects it.
ScrollList {
    id: list

    required property Table table
    // In a review, the line that the table shows.
    property int marked: 0

    signal picked(int number)

    objectName: "log-list"
    clip: true
    // Lines are cheap, and those made ahead of time keep frames coming while the table is idle.
    cacheBuffer: 0
    spacing: Theme.gapTiny
    model: table?.log ?? null
    // A current line would be kept, and take the keyboard's focus, even when it is far out of sight.
    currentIndex: -1
    // A view keeps its place when lines come in above it, which would hide them.
    onCountChanged: {
        if (table && !table.readOnly && contentY - originY < height)
            positionViewAtBeginning();
    }

    T.ScrollBar.vertical: ScrollHint {}

    delegate: Tappable {
        id: line

        required property logLine view
        readonly property color softInk: view.struckOut ? Theme.feltSoftInk : Theme.cardSoftInk

        objectName: "line-" + view.number
        width: list.width - Theme.gap
        padding: Theme.gap
        horizontalPadding: Theme.gapMedium
        topInset: view.stage === "" ? 0 : stage.implicitHeight
        topPadding: topInset + Theme.gap
        implicitHeight: topInset + Math.max(Theme.touch, implicitContentHeight + 2 * Theme.gap)
        radius: Theme.gap
        enabled: view.correctable !== 0 || list.table.readOnly
        text: Texts.joined([view.shown, view.text, view.origin, view.mark])
        onTapped: list.table.readOnly ? list.picked(view.number) : list.table.editor.correct(view.correctable)

        Heading {
            id: stage
            width: line.width
            padding: Theme.gapTiny
            text: line.view.stage
        }

        background: Card {
            raised: false
            radius: line.radius
            color: line.view.struckOut ? Theme.well : line.view.number === list.marked ? Theme.cardLit : Theme.card
            edge: line.view.number === list.marked ? Theme.brass : line.view.struckOut ? Theme.hairline : Theme.cardEdge
            edgeWidth: line.view.number === list.marked ? Theme.strokeBold : Theme.stroke
        }

        contentItem: RowBox {
            spacing: Theme.gap

            Label {
                Box.minimumWidth: Theme.icon
                text: line.view.shown
                size: Theme.textSmall
                strong: true
                color: line.softInk
            }
            ColumnBox {
                spacing: 0

                Paragraph {
                    text: line.view.text
                    font.strikeout: line.view.struckOut
                    color: line.view.struckOut ? Theme.feltSoftInk : Theme.cardInk
                }
                Paragraph {
                    readonly property string before: line.view.before && qsTr("was: %1").arg(line.view.before)

                    text: Texts.joined([line.view.origin, line.view.mark, before], " · ")
                    size: Theme.textSmall
                    strong: true
                    color: line.view.struckOut ? Theme.feltBrassInk : Theme.cardBrassInk
                }
            }
            Label {
                text: line.view.time
                size: Theme.textSmall
                color: line.softInk
            }
        }
    }
}
