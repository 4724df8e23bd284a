pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A line of a championship: a player and their total, or one of their games and what it gave.
Tappable {
    id: row

    property string lead: ""
    property string name: ""
    property string detail: ""
    property string points: ""
    property bool lit: false
    property bool counts: true
    readonly property real textX: lead === "" ? Theme.gapMedium : Theme.touch

    implicitHeight: Math.max(Theme.touchLarge, words.height + Theme.gap)
    text: Texts.joined([lead, name, detail, points])

    background: Rectangle {
        radius: row.radius
        color: row.lit ? Theme.cardLit : row.counts ? Theme.card : Theme.cardShade
        border.color: Theme.cardEdge
    }

    Label {
        width: Theme.touch
        height: row.height
        visible: text !== ""
        text: row.lead
        size: Theme.textLarge
        strong: true
        shrinks: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.cardBrassInk
    }
    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: row.textX
        width: figure.x - x - Theme.gap

        Label {
            width: words.width
            text: row.name
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: true
            mayElide: true
            color: Theme.cardInk
        }
        Label {
            width: words.width
            text: row.detail
            size: Theme.textSmall
            wrapMode: Text.Wrap
            color: Theme.cardSoftInk
        }
    }
    Label {
        id: figure

        x: row.width - width - Theme.gapMedium
        height: row.height
        text: row.points
        size: Viewport.phone ? Theme.textLarge : Theme.textTitle
        strong: row.counts
        font.strikeout: !row.counts
        color: Theme.cardInk
    }
}
