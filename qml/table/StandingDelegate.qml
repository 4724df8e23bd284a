import QtQuick
import Croupier
import Croupier.App

Card {
    id: standing

    required property int seat
    required property int place
    required property string name
    required property string score
    required property string remark
    required property bool winner

    objectName: "seat-" + seat
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.touch
    implicitHeight: Math.max(Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gap, row.implicitHeight + Theme.gap)
    color: winner ? Theme.cardLit : Theme.card
    edge: winner ? Theme.brass : Theme.cardEdge
    edgeWidth: winner ? Theme.strokeBold : Theme.stroke

    RowLayout {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gapMedium
        spacing: Theme.gap

        Label {
            Layout.minimumWidth: Theme.icon
            text: standing.place === 0 ? "–" : standing.place
            size: Theme.textLarge
            strong: true
            color: Theme.cardBrassInk
        }
        ColumnLayout {
            spacing: 0

            Label {
                Layout.fillWidth: true
                text: standing.name
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                strong: true
                mayElide: true
                color: Theme.cardInk
            }
            Paragraph {
                text: standing.remark
                size: Theme.textSmall
                color: Theme.cardSoftInk
            }
        }
        Label {
            text: standing.score
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: standing.winner
            color: Theme.cardInk
        }
    }
}
