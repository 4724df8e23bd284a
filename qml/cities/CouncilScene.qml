pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A council takes the whole screen: its clock, the city's funds, and the cards.
GridBox {
    id: scene

    required property Desk desk
    readonly property councilView council: desk.view.council
    readonly property cityView city: council.city
    readonly property int gap: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

    columns: Viewport.landscape ? 2 : 1
    rowSpacing: gap
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    ColumnBox {
        Box.fillWidth: !Viewport.landscape
        Box.fillHeight: Viewport.landscape
        Box.preferredWidth: Theme.touch * (Viewport.low ? 4.5 : 5)
        spacing: scene.gap

        GridBox {
            columns: Viewport.landscape ? 1 : 2
            Box.alignment: Qt.AlignCenter
            rowSpacing: Viewport.low ? 0 : Theme.gapHuge
            columnSpacing: Viewport.phone ? Theme.gapHuge : Theme.touch * 2

            ClockPanel {
                Box.alignment: Qt.AlignCenter
                clocks: scene.desk.table.clocks
                clockId: "council"
                upright: Viewport.landscape
                diameter: Theme.touch * (Viewport.phone ? 1 : Viewport.landscape ? 4.5 : 3.2)
            }
            Tappable {
                objectName: "account-" + scene.city.letter
                Box.alignment: Qt.AlignCenter
                text: Texts.joined([scene.city.name, Numbers.whole(scene.city.funds, Numbers.language), qsTr("Statement")])
                onTapped: scene.desk.showAccount(scene.city.account)

                contentItem: RowBox {
                    spacing: Theme.gap

                    Drawing {
                        name: "cities/coin"
                        size: Viewport.phone ? Theme.iconLarge : Theme.touch
                    }
                    Figure {
                        objectName: "funds-" + scene.city.letter
                        value: scene.city.funds
                        size: Viewport.phone ? Theme.iconLarge : Theme.textFigure
                        color: Theme.feltBrassInk
                    }
                }
            }
        }
        GridBox {
            Box.fillHeight: false
            columns: Viewport.landscape ? 1 : 2
            rowSpacing: scene.gap
            columnSpacing: scene.gap

            WideButton {
                objectName: "council-gift"
                visible: scene.council.takesGifts
                text: qsTr("Take a gift…")
                onTapped: scene.desk.pay(scene.city.account, PayMode.Alms)
            }
            OfferButton {
                offer: scene.desk.offers.closeCouncil
                kind: scene.council.doomed ? Button.Alarm : Button.Brass
                onTapped: scene.desk.table.take(offer)
            }
        }
    }
    Scroller {
        id: scroller
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        centred: !Viewport.phone && Viewport.landscape

        Note {
            objectName: "held"
            text: scene.council.held
            drawing: scene.council.doomed ? "warning" : "check"
            color: scene.council.doomed ? Theme.feltAlarmInk : Theme.feltInk
            size: Viewport.phone ? Theme.textBody : Theme.textTitle
        }
        Paragraph {
            text: scene.council.cards.length === 0 ? qsTr("There is no card to buy or to sell.") : ""
            color: Theme.feltSoftInk
        }
        GridBox {
            columns: Math.max(1, Math.floor(scroller.width / (Theme.touch * 4.8 * Theme.textScale)))
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: scene.council.cards
                }

                PolicyCard {
                    onTapped: purchase.askFor(scene.city.account, view.policy)
                }
            }
        }
    }

    PurchaseSheet {
        id: purchase
        desk: scene.desk
    }
}
