pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The families in order of power, then each contract as it is turned over.
GridBox {
    id: step

    required property scoring scoring

    signal revealed(int seat, string family)

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge
    columnSpacing: Theme.gap

    ColumnBox {
        Box.preferredWidth: Theme.touch
        Box.alignment: Qt.AlignTop
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

        Heading {
            text: qsTr("3 · Ranking")
        }
        GridBox {
            columns: Viewport.low ? 2 : 4
            rowSpacing: Theme.gapTiny
            columnSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

            Repeater {
                model: Rows {
                    source: step.scoring.ranking
                }

                Card {
                    id: rank

                    required property baseView view

                    objectName: "rank-" + view.family
                    Box.fillWidth: true
                    implicitHeight: lines.height + (Viewport.phone ? Theme.gap : Theme.gapHuge)
                    color: view.leads ? Theme.cardLit : Theme.card
                    edge: view.leads ? Theme.brass : Theme.cardEdge

                    Column {
                        id: lines
                        anchors.centerIn: parent

                        Suit {
                            anchors.horizontalCenter: parent.horizontalCenter
                            family: rank.view.family
                            size: Viewport.phone ? Theme.icon : Theme.touch
                        }
                        Label {
                            anchors.horizontalCenter: parent.horizontalCenter
                            text: qsTr("%n pt(s)", "", rank.view.points)
                            size: Viewport.phone ? Theme.textBody : Theme.textTitle
                            strong: true
                            color: Theme.cardInk
                        }
                        Label {
                            anchors.horizontalCenter: parent.horizontalCenter
                            text: qsTr("%n card(s)", "", rank.view.cards)
                            size: Theme.textSmall
                            color: Theme.cardSoftInk
                        }
                    }
                }
            }
        }
    }
    ColumnBox {
        Box.preferredWidth: Theme.touch * 2.25
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

        Heading {
            visible: !Viewport.low
            text: qsTr("4 · Contracts, added to the totals")
        }
        Repeater {
            model: Rows {
                source: step.scoring.contracts
            }

            RowBox {
                id: player

                required property contractView view

                Badge {
                    seat: player.view.seat
                    size: Viewport.phone ? Theme.iconSmall : Theme.touch * 0.75
                }
                GridBox {
                    Box.preferredWidth: Theme.touch * (Viewport.phone ? 2 : 4)
                    columns: Viewport.phone ? 1 : 2
                    rowSpacing: 0

                    Label {
                        Box.fillWidth: true
                        text: player.view.name
                        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                        strong: true
                        mayElide: true
                    }
                    Label {
                        objectName: "sum-" + player.view.seat
                        Box.margins: Viewport.phone ? 0 : Theme.gap
                        text: player.view.sum
                        size: Viewport.phone ? Theme.textBody : Theme.textTitle
                        strong: true
                        color: Theme.feltBrassInk
                    }
                }
                SuitRow {
                    objectName: "contract-" + player.view.seat
                    Box.preferredWidth: Theme.touch * 4.25
                    Box.minimumWidth: Theme.touch * 4.25
                    bases: step.scoring.piles
                    labelled: !Viewport.phone
                    owner: player.view.name
                    selected: player.view.family
                    onPicked: family => step.revealed(player.view.seat, family)
                }
            }
        }
    }
}
