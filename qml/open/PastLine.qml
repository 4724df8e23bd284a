import QtQuick
import Croupier
import Croupier.App

// One player of a result: a card that a tap crowns, and their score.
RowBox {
    id: line

    required property int index
    required property resultLine view
    property bool hasTeam: false

    signal tapped
    signal teamTapped
    signal scoreWanted

    Box.fillWidth: true
    Box.fillHeight: false
    spacing: Theme.gap

    Button {
        objectName: "team-" + line.index
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch
        visible: line.hasTeam
        horizontalPadding: Theme.gapTiny
        kind: line.view.team % 2 === 1 ? Button.Ivory : Button.Outline
        text: line.view.team === 0 ? "–" : String.fromCharCode(64 + line.view.team)
        Accessible.name: qsTr("Team of %1").arg(line.view.name) + " " + text
        onTapped: line.teamTapped()
    }
    Tappable {
        id: card
        objectName: "winner-" + line.index
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Math.max(implicitHeight, Theme.touchLarge)
        horizontalPadding: Viewport.phone ? Theme.gap : Theme.gapMedium
        text: line.view.name
        Accessible.role: Accessible.CheckBox
        Accessible.checkable: true
        Accessible.checked: line.view.won
        Accessible.name: qsTr("%1 won").arg(text)
        onTapped: line.tapped()

        background: Card {
            color: line.view.won ? Theme.cardLit : Theme.card
            edge: line.view.won ? Theme.brass : Theme.cardEdge
            edgeWidth: line.view.won ? Theme.strokeBold : Theme.stroke
        }

        contentItem: RowBox {
            spacing: Theme.gap

            Badge {
                visible: !line.hasTeam
                seat: line.index + 1
            }
            Paragraph {
                text: card.text
                size: Viewport.phone ? Theme.textBody : Theme.textLarge
                strong: true
                mayElide: true
                maximumLineCount: 2
                color: Theme.cardInk
                Accessible.ignored: true
            }
            Label {
                objectName: "place-" + line.index
                visible: line.view.place > 0 && !line.view.won
                text: qsTr("No. %1").arg(line.view.place)
                size: Theme.textSmall
                strong: true
                color: Theme.cardSoftInk
            }
            Drawing {
                visible: line.view.won || line.view.place === 0
                opacity: line.view.won ? 1 : Theme.disabledOpacity / 2
                name: "crown"
                color: Theme.cardBrassInk
            }
        }
    }
    Button {
        objectName: "score-" + line.index
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch * (Viewport.phone ? 1.75 : 2.5)
        horizontalPadding: Theme.gapTiny
        kind: line.view.score === "" ? Button.Outline : Button.Ivory
        size: line.view.score === "" ? Theme.textBody : Theme.textLarge
        mayElide: true
        text: line.view.score || qsTr("Score")
        Accessible.name: qsTr("Score: %1").arg(line.view.name) + " " + line.view.score
        onTapped: line.scoreWanted()
    }
}
