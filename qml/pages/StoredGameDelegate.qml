import QtQuick
import Croupier
import Croupier.App

// A game in progress, on a lit card, or a past one.
Tappable {
    id: card

    required property int index
    required property string gameId
    required property string game
    required property string title
    required property string players
    required property string when
    required property string remark
    required property bool finished
    // A tap goes to its table, not to its review.
    property bool resumes: !finished

    readonly property color ink: finished ? Theme.feltInk : Theme.cardInk
    readonly property color softInk: finished ? Theme.feltSoftInk : Theme.cardSoftInk

    objectName: (finished ? "past-" : "resume-") + index
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.touch
    padding: Theme.gapMedium
    text: Texts.joined([resumes ? qsTr("Resume") : "", title, players, when, remark])

    background: Card {
        raised: !card.finished
        color: card.finished ? Theme.well : Theme.cardLit
        edge: card.finished ? Theme.hairline : Theme.brass
    }

    contentItem: RowLayout {
        spacing: Theme.gapMedium

        Rectangle {
            visible: card.game !== "" && !Viewport.narrow
            implicitWidth: Theme.touchLarge + Theme.gap
            implicitHeight: implicitWidth
            radius: Theme.gap
            color: Theme.baize

            Drawing {
                anchors.centerIn: parent
                name: card.game === "" ? "" : card.game + "/emblem"
                size: Theme.touchLarge
            }
        }
        ColumnLayout {
            spacing: Theme.stroke

            Label {
                Layout.fillWidth: true
                text: card.title
                size: card.finished ? Theme.textBody : Theme.textLarge
                strong: true
                shrinks: true
                mayElide: true
                color: card.ink
            }
            Label {
                Layout.fillWidth: true
                text: card.finished ? card.remark + " · " + card.players : card.players
                mayElide: true
                color: card.ink
            }
            Paragraph {
                text: card.when
                size: Theme.textSmall
                color: card.softInk
            }
            Paragraph {
                text: card.finished ? "" : card.remark
                maximumLineCount: 2
                mayElide: true
                color: Theme.cardBrassInk
            }
        }
        Rectangle {
            implicitWidth: card.resumes ? Theme.touch : Theme.icon
            implicitHeight: implicitWidth
            radius: width / 2
            color: card.resumes ? Theme.baize : Theme.none

            Drawing {
                anchors.centerIn: parent
                name: card.resumes ? "play" : "forward"
                color: card.resumes ? Theme.baizeInk : card.softInk
            }
        }
    }
}
