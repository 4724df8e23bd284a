pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A council takes the whole screen: its clock, the city's funds, and the cards.
GridLayout {
    id: scene

    required property Desk desk
    readonly property var council: desk.view.council
    readonly property var city: desk.view.cities[council.cityIndex]
    readonly property int gap: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

    columns: Viewport.landscape ? 2 : 1
    rowSpacing: gap
    columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

    ColumnLayout {
        Layout.fillWidth: !Viewport.landscape
        Layout.fillHeight: Viewport.landscape
        Layout.preferredWidth: Theme.touch * (Viewport.low ? 4.5 : 5)
        spacing: scene.gap

        GridLayout {
            columns: Viewport.landscape ? 1 : 2
            Layout.alignment: Qt.AlignCenter
            rowSpacing: Viewport.low ? 0 : Theme.gapHuge
            columnSpacing: Viewport.phone ? Theme.gapHuge : Theme.touch * 2

            ClockPanel {
                Layout.alignment: Qt.AlignCenter
                clocks: scene.desk.table.clocks
                clockId: "council"
                upright: Viewport.landscape
                diameter: Theme.touch * (Viewport.phone ? 1 : Viewport.landscape ? 4.5 : 3.2)
            }
            Tappable {
                objectName: "account-" + scene.city.city
                Layout.alignment: Qt.AlignCenter
                text: Texts.joined([scene.city.name, Numbers.whole(scene.city.funds, Numbers.language), qsTr("Statement")])
                onTapped: scene.desk.showAccount(scene.city.city)

                contentItem: RowLayout {
                    spacing: Theme.gap

                    Drawing {
                        name: "cities/coin"
                        size: Viewport.phone ? Theme.iconLarge : Theme.touch
                    }
                    Figure {
                        objectName: "funds-" + scene.city.city
                        value: scene.city.funds
                        size: Viewport.phone ? Theme.iconLarge : Theme.textFigure
                        color: Theme.feltBrassInk
                    }
                }
            }
        }
        GridLayout {
            Layout.fillHeight: false
            columns: Viewport.landscape ? 1 : 2
            rowSpacing: scene.gap
            columnSpacing: scene.gap

            WideButton {
                objectName: "council-gift"
                text: qsTr("Take a gift…")
                onTapped: scene.desk.pay(scene.city.city, "alms")
            }
            WideButton {
                objectName: "close-council"
                kind: scene.council.doomed ? Button.Alarm : Button.Brass
                text: scene.council.doomed ? qsTr("Go bankrupt") : scene.council.held === "" ? qsTr("Close the council") : qsTr("Pay and play on")
                caption: scene.council.doomed ? qsTr("This ends the game") : ""
                onTapped: scene.council.doomed ? bankruptcy.open() : scene.desk.table.submit({ do: "close_council" })
            }
        }
    }
    Scroller {
        id: scroller
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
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
        GridLayout {
            columns: Math.max(1, Math.floor(scroller.width / (Theme.touch * 4.8 * Theme.textScale)))
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: scene.council.cards
                }

                PolicyCard {
                    onTapped: purchase.askFor(policy)
                }
            }
        }
    }

    ConfirmSheet {
        id: bankruptcy
        title: qsTr("Does %1 go bankrupt?").arg(scene.city.name)
        explanation: qsTr("This ends the game for both cities.")
        refusal: qsTr("Keep looking")
        action: qsTr("Go bankrupt")
        onConfirmed: scene.desk.table.submit({ do: "close_council" })
    }
    PurchaseSheet {
        id: purchase
        desk: scene.desk
        city: scene.city
    }
}
