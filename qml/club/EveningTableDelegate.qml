pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One of an evening's tables: who sits there, how they stand, and the ways to score it.
Card {
    id: card

    required property int index
    required property eveningCard view
    property bool mayShare: true

    signal opened
    signal codeWanted
    signal resultWanted

    objectName: "evening-table-" + index
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    implicitHeight: content.implicitHeight + 2 * Theme.gapMedium
    radius: Theme.radiusLarge
    color: view.sign === "" ? Theme.card : Theme.cardLit

    component Way: Button {
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        horizontalPadding: Theme.gapTiny
        kind: Button.Tinted
        Accessible.name: text + ", " + card.view.title
    }

    ColumnBox {
        id: content

        anchors.fill: parent
        anchors.margins: Theme.gapMedium
        spacing: Theme.gapTiny

        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            Label {
                Box.fillWidth: true
                text: card.view.title
                size: Theme.textLarge
                strong: true
                shrinks: true
                mayElide: true
                color: Theme.cardInk
            }
            Label {
                objectName: "stage-" + card.index
                text: card.view.stage
                size: Theme.textSmall
                strong: true
                color: Theme.cardBrassInk
            }
        }
        Repeater {
            model: Rows {
                source: card.view.players
            }

            RowBox {
                id: line

                required property standing view

                Box.fillHeight: false
                spacing: Theme.gap

                Badge {
                    seat: line.view.seat
                }
                Label {
                    Box.fillWidth: true
                    text: (card.view.finished && line.view.place > 0 ? line.view.place + ". " : "") + line.view.name
                    size: Viewport.phone ? Theme.textBody : Theme.textLarge
                    strong: line.view.winner
                    mayElide: true
                    color: Theme.cardInk
                }
                Label {
                    text: line.view.score
                    strong: line.view.winner
                    color: Theme.cardInk
                }
            }
        }
        Note {
            text: card.view.sign
            color: Theme.cardAlarmInk
        }
        Item {
            Box.fillHeight: true
        }
        RowBox {
            Box.fillHeight: false
            spacing: Theme.gapTiny

            Way {
                objectName: "code-" + card.index
                visible: card.mayShare
                drawing: card.view.scored ? "check" : "share"
                text: qsTr("Phone")
                onTapped: card.codeWanted()
            }
            Way {
                objectName: "result-" + card.index
                visible: card.view.unplayed
                text: qsTr("Result")
                onTapped: card.resultWanted()
            }
            Way {
                objectName: "table-" + card.index
                kind: Button.Baize
                text: card.view.unplayed ? qsTr("Keep score") : qsTr("Open")
                onTapped: card.opened()
            }
        }
    }
}
