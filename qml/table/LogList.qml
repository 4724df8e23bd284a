pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// Every entry, latest first. A tap on a line corrects it.
ListView {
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
    boundsBehavior: Flickable.StopAtBounds
    model: table.log
    // A current line would be kept, and take the keyboard's focus, even when it is far out of sight.
    currentIndex: -1
    // A view keeps its place when lines come in above it, which would hide them.
    onCountChanged: {
        if (!table.readOnly && contentY - originY < height)
            positionViewAtBeginning();
    }

    T.ScrollBar.vertical: ScrollHint {}

    delegate: Tappable {
        id: line

        required property int number
        required property string shown
        required property string time
        required property string sentence
        required property string mark
        required property string before
        required property bool struckOut
        required property int correctable
        required property string heading
        required property string origin
        readonly property color softInk: struckOut ? Theme.feltSoftInk : Theme.cardSoftInk

        objectName: "line-" + number
        width: list.width - Theme.gap
        padding: Theme.gap
        horizontalPadding: Theme.gapMedium
        topInset: heading === "" ? 0 : stage.implicitHeight
        topPadding: topInset + Theme.gap
        implicitHeight: topInset + Math.max(Theme.touch, implicitContentHeight + 2 * Theme.gap)
        radius: Theme.gap
        enabled: correctable !== 0 || list.table.readOnly
        text: Texts.joined([shown, sentence, origin, mark])
        onTapped: list.table.readOnly ? list.picked(number) : list.table.editor.correct(correctable)

        Heading {
            id: stage
            width: line.width
            padding: Theme.gapTiny
            text: line.heading
        }

        background: Card {
            raised: false
            radius: line.radius
            color: line.struckOut ? Theme.well : line.number === list.marked ? Theme.cardLit : Theme.card
            edge: line.number === list.marked ? Theme.brass : line.struckOut ? Theme.hairline : Theme.cardEdge
            edgeWidth: line.number === list.marked ? Theme.strokeBold : Theme.stroke
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Label {
                Layout.minimumWidth: Theme.icon
                text: line.shown
                size: Theme.textSmall
                strong: true
                color: line.softInk
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: line.sentence
                    font.strikeout: line.struckOut
                    color: line.struckOut ? Theme.feltSoftInk : Theme.cardInk
                }
                Paragraph {
                    text: Texts.joined([line.origin, line.mark, line.before && qsTr("was: %1").arg(line.before)], " · ")
                    size: Theme.textSmall
                    strong: true
                    color: line.struckOut ? Theme.feltBrassInk : Theme.cardBrassInk
                }
            }
            Label {
                text: line.time
                size: Theme.textSmall
                color: line.softInk
            }
        }
    }
}
