pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A row for each side, which never moves: its name, the rounds that fit, the one being typed, and its total.
Card {
    id: sheet

    required property openView view
    property roundDraft draft
    property bool drafting: false
    // The round that the draft corrects; 0 for a new one.
    property int correcting: 0
    // Its rows grow to fill it.
    property bool roomy: false
    property chart noChart

    readonly property real headHeight: Viewport.phone ? Theme.icon : Theme.iconLarge
    readonly property real footHeight: drafting ? (correcting > 0 || draft.shareable ? Theme.touch : headHeight) : Theme.gapTiny
    readonly property real share: (height - headHeight - (drafting ? Theme.touch : footHeight)) / Math.max(1, view.sides.length)
    readonly property real tallestRow: Theme.touch * (!roomy ? 1 : Viewport.phone ? 1.5 : 2.75)
    readonly property real rowHeight: Math.max(Theme.touch, Math.min(Math.floor(share), tallestRow))
    readonly property bool large: !Viewport.phone && rowHeight >= Theme.touch * 1.5
    readonly property real cellWidth: Viewport.phone ? Theme.touch + Theme.gapTiny : Theme.touch * 1.5
    readonly property real draftWidth: drafting ? cellWidth * (Viewport.phone ? 1.25 : 1.5) : 0
    readonly property real besidesWidth: view.hasBesides && !Viewport.phone ? cellWidth : 0
    readonly property real totalWidth: Viewport.phone ? Theme.touch * 1.5 : Theme.touch * (large ? 3.25 : 2.25)
    readonly property real freeWidth: width - Theme.gap - draftWidth - besidesWidth - totalWidth
    readonly property real leastNameWidth: Theme.touch * (Viewport.phone ? 2 : large ? 4.5 : 3)
    readonly property int roundsInSight: Math.max(1, Math.floor((freeWidth - leastNameWidth) / cellWidth))
    readonly property real nameWidth: freeWidth - Math.min(roundsInSight, Math.max(1, view.rounds)) * cellWidth

    signal draftTapped(int side)
    signal pastTapped(int round, int side)
    signal shared
    signal dismissed

    objectName: "sheet"
    implicitHeight: headHeight + view.sides.length * Theme.touch + footHeight

    component Head: Label {
        height: sheet.headHeight
        size: Theme.textSmall
        strong: true
        shrinks: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.cardSoftInk
    }

    ScrollArea {
        id: rows

        readonly property real cursorY: sheet.headHeight + sheet.draft.cursor * sheet.rowHeight

        x: Theme.gapTiny
        width: parent.width - Theme.gap
        height: parent.height - sheet.footHeight
        contentHeight: sheet.headHeight + sheet.view.sides.length * sheet.rowHeight
        interactive: contentHeight > height + 1
        clip: true
        onCursorYChanged: {
            const lowEnough = Math.max(contentY, cursorY + sheet.rowHeight - height);
            contentY = Math.max(0, Math.min(cursorY - sheet.headHeight, lowEnough));
        }

        Repeater {
            model: Rows {
                source: sheet.view.sides
            }

            SideRow {
                id: row

                required property int index

                y: sheet.headHeight + index * sheet.rowHeight
                width: rows.width
                height: sheet.rowHeight
                number: index + 1
                large: sheet.large
                nameWidth: sheet.nameWidth
                besidesWidth: sheet.besidesWidth
                totalWidth: sheet.totalWidth

                SheetCell {
                    objectName: "cell-new-" + row.number
                    x: past.x + past.width
                    width: sheet.draftWidth
                    height: row.height
                    visible: sheet.drafting && row.index < sheet.draft.cells.length && (row.view.plays || sheet.correcting > 0)
                    owner: row.view.name
                    text: sheet.draft.cells[row.index]?.text ?? ""
                    drafted: true
                    filledItself: sheet.draft.cells[row.index]?.filledItself ?? false
                    current: sheet.draft.cursor === row.index
                    size: sheet.large ? Theme.textDisplay : Theme.textLarge
                    onTapped: sheet.draftTapped(row.index)
                }
            }
        }
        ScrollList {
            id: past
            objectName: "rounds"
            x: sheet.nameWidth
            width: sheet.freeWidth - sheet.nameWidth
            height: rows.contentHeight
            orientation: ListView.Horizontal
            layoutDirection: Qt.RightToLeft
            snapMode: ListView.SnapToItem
            clip: true
            model: sheet.view.rounds

            delegate: Column {
                id: column

                required property int index
                readonly property int round: sheet.view.rounds - index
                readonly property list<string> cells: Array.from(sheet.view.cellsOf(round))

                width: sheet.cellWidth
                opacity: round === sheet.correcting ? Theme.mutedOpacity : 1

                Head {
                    width: column.width
                    text: column.round
                }
                Repeater {
                    model: column.cells.length

                    SheetCell {
                        required property int index

                        objectName: "cell-" + column.round + "-" + (index + 1)
                        width: column.width
                        height: sheet.rowHeight
                        owner: qsTr("Round %1").arg(column.round) + ", " + (sheet.view.sides[index]?.name ?? "")
                        text: column.cells[index] ?? ""
                        size: sheet.large ? Theme.textTitle : Theme.textBody
                        onTapped: sheet.pastTapped(column.round, index)
                    }
                }
            }
        }
        Head {
            x: past.x + past.width
            width: sheet.draftWidth
            visible: sheet.drafting
            text: sheet.correcting || sheet.view.rounds + 1
            color: Theme.cardBrassInk
        }
        Head {
            x: rows.width - sheet.totalWidth - width
            width: sheet.besidesWidth
            visible: width > 0
            text: qsTr("Other")
        }
        Head {
            x: rows.width - sheet.totalWidth
            width: sheet.totalWidth - Theme.gap
            text: qsTr("Total")
            horizontalAlignment: Text.AlignRight
        }
    }
    // Few sides leave room for their race.
    ChartView {
        objectName: "race"
        x: Theme.gapLarge
        y: rows.contentHeight + Theme.gapLarge
        width: parent.width - 2 * x
        height: sheet.height - Theme.touch - y
        visible: sheet.roomy && sheet.view.rounds > 0 && height >= Theme.touch * 4
        textSize: Theme.textBody
        chart: visible ? sheet.view.chart() : sheet.noChart
    }
    RowBox {
        anchors.bottom: parent.bottom
        x: Theme.gapMedium
        width: parent.width - 2 * x
        height: sheet.footHeight
        visible: sheet.drafting

        Label {
            objectName: "sheet-advice"
            Box.fillWidth: true
            visible: text !== "" || sheet.draft.share === ""
            text: sheet.draft.advice
            size: Viewport.phone ? Theme.textSmall : Theme.textLarge
            strong: true
            shrinks: true
            mayElide: true
            color: Theme.cardBrassInk
        }
        WideButton {
            objectName: "share-rest"
            Box.preferredHeight: Theme.touch
            visible: sheet.draft.share !== ""
            kind: Button.Tinted
            mayElide: true
            text: sheet.draft.share
            onTapped: sheet.shared()
        }
        Button {
            objectName: "leave-round"
            visible: sheet.correcting > 0
            kind: Button.BareOnCard
            drawing: "close"
            text: qsTr("Leave it as it is")
            onTapped: sheet.dismissed()
        }
    }
}
