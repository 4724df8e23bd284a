pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Both councils side by side, under one clock.
ColumnBox {
    id: scene

    required property Desk desk

    spacing: Theme.gap

    RowBox {
        Box.fillHeight: false
        spacing: Theme.gapMedium

        ClockPanel {
            clocks: scene.desk.table.clocks
            clockId: "council"
            guarded: true
            diameter: Theme.touch * (Viewport.phone ? 1 : 2.5)
        }
        Paragraph {
            text: Viewport.phone ? "" : qsTr("Each city talks, then votes by show of hands. Tap the cards that win.")
            size: Theme.textLarge
        }
        OfferButton {
            Box.fillWidth: Viewport.phone
            offer: scene.desk.offers.closeCouncil
            kind: Button.Brass
            onTapped: scene.desk.table.take(offer)
        }
    }
    Scroller {
        id: scroller
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0

        GridBox {
            id: sides
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gapLarge
            columnSpacing: Theme.gapHuge

            Repeater {
                model: Rows {
                    source: scene.desk.view.jointCouncils
                }

                Side {}
            }
        }
    }
    PurchaseSheet {
        id: purchase
        desk: scene.desk
    }

    component Side: ColumnBox {
        id: side

        required property councilView view

        Box.alignment: Qt.AlignTop
        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        spacing: Theme.gapTiny

        RowBox {
            spacing: Theme.gap

            ColumnBox {
                spacing: 0

                Paragraph {
                    text: side.view.city.name
                    size: Viewport.phone ? Theme.textLarge : Theme.textTitle
                    strong: true
                }
                Paragraph {
                    text: side.view.city.rates
                    size: Theme.textSmall
                    color: Theme.feltSoftInk
                }
            }
            Drawing {
                name: "cities/coin"
                size: Theme.iconLarge
            }
            Figure {
                objectName: "funds-" + side.view.city.letter
                value: side.view.city.funds
                size: Viewport.phone ? Theme.icon : Theme.iconLarge
                color: Theme.feltBrassInk
            }
        }
        OfferButton {
            Box.preferredHeight: Math.max(implicitHeight, Theme.touch)
            offer: scene.desk.offers.of(side.view.city.account).setRates
            onTapped: scene.desk.table.take(offer)
        }
        GridBox {
            columns: Math.max(1, Math.floor(scroller.width / sides.columns / (Theme.touch * 4.8 * Theme.textScale)))
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            Repeater {
                model: Rows {
                    source: side.view.cards
                }

                PolicyCard {
                    objectName: "card-" + side.view.city.letter + "-" + view.policy
                    brief: true
                    onTapped: purchase.askFor(side.view.city.account, view.policy)
                }
            }
        }
    }
}
