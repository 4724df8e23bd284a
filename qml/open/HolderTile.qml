pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A side, the bank or the pot, with what it holds.
Tappable {
    id: tile

    required property holderView view
    property bool chosen: false
    readonly property bool common: view.seat === 0
    readonly property bool large: height >= Theme.touch * 2.25 && !Viewport.phone
    readonly property color ink: common && !chosen ? Theme.feltInk : Theme.cardInk

    objectName: "holder-" + view.value
    repeatable: true
    horizontalPadding: large ? Theme.gapLarge : Theme.gap
    opacity: view.plays ? 1 : Theme.mutedOpacity
    text: Texts.joined([view.name, view.amount, chosen ? qsTr("chosen") : view.remark])

    background: Card {
        color: tile.chosen ? Theme.cardLit : tile.common ? Theme.well : Theme.card
        edge: tile.chosen ? Theme.chip : tile.common ? Theme.line : Theme.cardEdge
        edgeWidth: tile.chosen ? Theme.gapTiny : Theme.stroke
    }
    contentItem: Item {
        ColumnBox {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            spacing: 0

            RowBox {
                spacing: tile.large ? Theme.gap : Theme.gapTiny

                Badge {
                    visible: !tile.common
                    seat: Math.max(1, tile.view.seat)
                    size: tile.large ? Theme.iconLarge : Theme.iconSmall
                }
                Drawing {
                    visible: tile.common
                    name: tile.view.amount === "" ? "bank" : "chip"
                    size: tile.large ? Theme.iconLarge : Theme.iconSmall
                    color: tile.chosen ? tile.ink : Theme.feltBrassInk
                }
                Label {
                    Box.fillWidth: true
                    text: tile.view.name
                    size: tile.large ? Theme.textTitle : Viewport.phone ? Theme.textSmall : Theme.textBody
                    strong: true
                    shrinks: true
                    mayElide: true
                    color: tile.ink
                }
                Drawing {
                    visible: tile.chosen
                    name: "forward"
                    size: tile.large ? Theme.iconLarge : Theme.iconSmall
                    color: Theme.cardAlarmInk
                }
            }
            Label {
                objectName: "balance-" + tile.view.value
                Box.fillWidth: true
                visible: tile.common || tile.view.amount !== ""
                text: tile.view.amount || " "
                size: Math.min(Theme.textFigure, Math.floor(tile.height * 0.36))
                strong: true
                shrinks: true
                mayElide: true
                minimumPixelSize: Theme.textFloor
                horizontalAlignment: Text.AlignRight
                color: tile.view.inDebt ? Theme.cardAlarmInk : tile.ink
            }
        }
    }
}
