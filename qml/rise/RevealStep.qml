pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The families in order of power, then each contract as it is turned over.
GridLayout {
    id: step

    required property var bases
    required property var preview
    required property var contracts

    signal revealed(int seat, string family)

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge
    columnSpacing: Theme.gap

    ColumnLayout {
        Layout.preferredWidth: Theme.touch
        Layout.alignment: Qt.AlignTop
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

        Heading {
            text: qsTr("3 · Ranking")
        }
        GridLayout {
            columns: Viewport.low ? 2 : 4
            rowSpacing: Theme.gapTiny
            columnSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

            Repeater {
                model: Rows {
                    source: step.preview.ranking
                }

                Card {
                    id: rank

                    required property string family
                    required property int cards
                    required property int points
                    required property bool leads

                    objectName: "rank-" + family
                    Layout.fillWidth: true
                    implicitHeight: lines.height + (Viewport.phone ? Theme.gap : Theme.gapHuge)
                    color: leads ? Theme.cardLit : Theme.card
                    edge: leads ? Theme.brass : Theme.cardEdge

                    Column {
                        id: lines
                        anchors.centerIn: parent

                        Suit {
                            anchors.horizontalCenter: parent.horizontalCenter
                            family: rank.family
                            size: Viewport.phone ? Theme.icon : Theme.touch
                        }
                        Label {
                            anchors.horizontalCenter: parent.horizontalCenter
                            text: qsTr("%n pt(s)", "", rank.points)
                            size: Viewport.phone ? Theme.textBody : Theme.textTitle
                            strong: true
                            color: Theme.cardInk
                        }
                        Label {
                            anchors.horizontalCenter: parent.horizontalCenter
                            text: qsTr("%n card(s)", "", rank.cards)
                            size: Theme.textSmall
                            color: Theme.cardSoftInk
                        }
                    }
                }
            }
        }
    }
    ColumnLayout {
        Layout.preferredWidth: Theme.touch * 2.25
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

        Heading {
            visible: !Viewport.low
            text: qsTr("4 · Contracts, added to the totals")
        }
        Repeater {
            model: Rows {
                source: step.preview.players
            }

            RowLayout {
                id: player

                required property int seat
                required property string name
                required property string sum

                GridLayout {
                    Layout.preferredWidth: Theme.touch * (Viewport.phone ? 2 : 4)
                    columns: Viewport.phone ? 1 : 2
                    rowSpacing: 0

                    Label {
                        Layout.fillWidth: true
                        text: player.name
                        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                        strong: true
                        mayElide: true
                    }
                    Label {
                        objectName: "sum-" + player.seat
                        Layout.margins: Viewport.phone ? 0 : Theme.gap
                        text: player.sum
                        size: Viewport.phone ? Theme.textBody : Theme.textTitle
                        strong: true
                        color: Theme.feltBrassInk
                    }
                }
                SuitRow {
                    objectName: "contract-" + player.seat
                    Layout.preferredWidth: Theme.touch * 4.25
                    Layout.minimumWidth: Theme.touch * 4.25
                    bases: step.bases
                    labelled: !Viewport.phone
                    selected: step.contracts[player.seat - 1]
                    onPicked: family => step.revealed(player.seat, family)
                }
            }
        }
    }
}
