pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic as Basic
import Croupier
import Croupier.App

// Every entry, latest first. A tap on a line corrects it.
ListView {
    id: list

    required property Table table

    objectName: "log-list"
    clip: true
    // Lines are cheap, and those made ahead of time keep frames coming while the table is idle.
    cacheBuffer: 0
    spacing: Theme.gapTiny
    boundsBehavior: Flickable.StopAtBounds
    model: table.log
    // A view keeps its place when lines come in above it, which would hide them.
    onCountChanged: {
        if (contentY - originY < height)
            positionViewAtBeginning();
    }

    Basic.ScrollBar.vertical: ScrollHint {}

    delegate: Tappable {
        id: line

        required property int number
        required property string time
        required property string sentence
        required property string mark
        required property string before
        required property bool struckOut
        required property int correctable
        readonly property color softInk: struckOut ? Theme.feltSoftInk : Theme.cardSoftInk

        objectName: "line-" + number
        width: list.width - Theme.gap
        padding: Theme.gap
        horizontalPadding: Theme.gapMedium
        radius: Theme.gap
        enabled: correctable !== 0
        text: Texts.joined([number, sentence, mark])
        onTapped: list.table.editor.correct(correctable)

        background: Card {
            raised: false
            radius: line.radius
            color: line.struckOut ? Theme.well : Theme.card
            edge: line.struckOut ? Theme.hairline : Theme.cardEdge
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Label {
                Layout.minimumWidth: Theme.icon
                text: line.number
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
                    text: Texts.joined([line.mark, line.before && qsTr("was: %1").arg(line.before)], " · ")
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
