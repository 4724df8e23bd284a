pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// How one player's total was reached, game by game.
Page {
    id: page

    required property OpenChampionship championship
    required property string name
    readonly property int line: championship ? Array.from(championship.lines).findIndex(each => each.name === name) : -1
    property contenderLine nobody
    readonly property contenderLine contender: championship?.lines[line] ?? nobody

    objectName: "awards-page"
    overline: championship?.name ?? ""
    title: name + " · " + contender.total

    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        Paragraph {
            text: Viewport.low ? "" : page.championship?.rules ?? ""
            size: Theme.textSmall
            color: Theme.feltSoftInk
        }
        ScrollList {
            id: awards

            Box.fillWidth: true
            Box.fillHeight: true
            spacing: Theme.gapTiny
            bottomMargin: Viewport.margin
            clip: true
            model: page.contender.games
            T.ScrollBar.vertical: ScrollHint {}

            delegate: PointsRow {
                required property int index
                property awardLine none
                readonly property awardLine view: page.contender.games > index ? page.championship.award(page.line, index) : none

                objectName: "award-" + index
                width: awards.width
                name: view.title
                detail: view.detail
                points: view.points
                counts: view.counts
                onTapped: page.navigator.shell.review(view.gameId)
            }
        }
    }
}
