import QtQuick
import Croupier
import Croupier.App

// A game in progress, on a lit card, or a past one.
Tappable {
    id: card

    required property int index
    required property gameRow view
    // A tap goes to its table, not to its review.
    property bool resumes: !view.finished

    readonly property color ink: view.finished ? Theme.feltInk : Theme.cardInk
    readonly property color softInk: view.finished ? Theme.feltSoftInk : Theme.cardSoftInk

    objectName: (view.finished ? "past-" : "resume-") + index
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    padding: Theme.gapMedium
    text: Texts.joined([resumes ? qsTr("Resume") : "", view.title, view.players, view.when, view.remark])

    background: Card {
        raised: !card.view.finished
        color: card.view.finished ? Theme.well : Theme.cardLit
        edge: card.view.finished ? Theme.hairline : Theme.brass
    }

    contentItem: RowBox {
        spacing: Theme.gapMedium

        Rectangle {
            visible: card.view.game !== "" && !Viewport.narrow
            implicitWidth: Theme.touchLarge + Theme.gap
            implicitHeight: implicitWidth
            radius: Theme.gap
            color: Theme.baize

            Drawing {
                anchors.centerIn: parent
                name: card.view.game === "" ? "" : card.view.game + "/emblem"
                size: Theme.touchLarge
            }
        }
        ColumnBox {
            spacing: Theme.stroke

            Label {
                Box.fillWidth: true
                text: card.view.title
                size: card.view.finished ? Theme.textBody : Theme.textLarge
                strong: true
                shrinks: true
                mayElide: true
                color: card.ink
            }
            Label {
                Box.fillWidth: true
                text: Texts.joined([card.view.finished ? card.view.remark : "", card.view.players], " · ")
                mayElide: true
                color: card.ink
            }
            Paragraph {
                text: card.view.when
                size: Theme.textSmall
                color: card.softInk
            }
            Paragraph {
                text: card.view.finished ? "" : card.view.remark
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
