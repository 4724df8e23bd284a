pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One person in the season's table. Without a column for it, their form goes under their name.
Tappable {
    id: row

    required property seasonLine view
    // The column that ranks.
    property int order: 0
    property real figureWidth: 0
    property real formWidth: 0
    readonly property real rankWidth: Viewport.phone ? Theme.iconLarge - Theme.gapTiny : Theme.touchLarge + Theme.gap
    readonly property real figuresX: width - Theme.gap - formWidth - view.figures.length * figureWidth

    objectName: "player-" + view.player.name
    implicitHeight: Math.max(Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gapTiny, names.height + Theme.gap)
    text: view.spoken

    background: Rectangle {
        radius: row.radius
        color: row.view.rank === 1 ? Theme.cardLit : Theme.card
        border.color: Theme.cardEdge
    }

    Rectangle {
        anchors.centerIn: rank
        width: Viewport.phone ? Theme.icon : Theme.iconLarge
        height: width
        visible: row.view.rank > 0 && row.view.rank <= 3
        radius: width / 2
        color: row.view.rank === 1 ? Theme.brass : Theme.cardShade
        border.color: Theme.cardBrassInk
    }
    Label {
        id: rank
        width: row.rankWidth
        height: row.height
        text: row.view.rank || "–"
        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
        strong: true
        shrinks: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.cardInk
    }
    Column {
        id: names
        anchors.verticalCenter: parent.verticalCenter
        x: row.rankWidth
        width: row.figuresX - x
        bottomPadding: row.formWidth === 0 && row.view.form.length > 0 ? form.height + Theme.gapTiny : 0

        Label {
            width: names.width
            text: row.view.player.name
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: true
            mayElide: true
            color: Theme.cardInk
        }
        Label {
            width: names.width
            visible: text !== ""
            text: row.view.player.detail
            size: Theme.textSmall
            shrinks: true
            mayElide: true
            color: Theme.cardSoftInk
        }
    }
    Repeater {
        model: row.view.figures.length

        Label {
            required property int index

            x: row.figuresX + index * row.figureWidth
            width: row.figureWidth
            height: row.height
            text: row.view.figures[index] ?? ""
            size: Viewport.narrow ? Theme.textSmall : Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: index === row.order
            shrinks: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.cardInk
        }
    }
    FormMarks {
        id: form
        objectName: "form"
        x: row.formWidth > 0 ? row.width - Theme.gap - (row.formWidth + width) / 2 : names.x
        y: row.formWidth > 0 ? (row.height - height) / 2 : names.y + names.height - height
        form: row.view.form
        size: Viewport.narrow ? Theme.gapMedium : Viewport.phone ? Theme.gapLarge : Theme.iconSmall
    }
}
