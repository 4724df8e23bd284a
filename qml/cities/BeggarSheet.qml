pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A beggar's turn: the die and what each face brings in their city, alms, and the shelter.
Sheet {
    id: sheet

    required property Desk desk
    property int account: 0
    readonly property accountView view: desk.view.account(account)
    readonly property accountOffers offers: desk.offers.of(account)

    function askFor(beggar: int) {
        account = beggar;
        open();
    }
    function take(chosen: offer) {
        if (desk.table.take(chosen))
            close();
    }

    title: view.title
    preferredWidth: Theme.readingWidth

    buttons: [
        WideButton {
            objectName: "alms"
            text: qsTr("Alms…")
            onTapped: {
                sheet.close();
                sheet.desk.pay(sheet.account, PayMode.Alms);
            }
        },
        WideButton {
            objectName: "app-rolls"
            kind: Button.Brass
            text: qsTr("Roll for me")
            onTapped: sheet.take(sheet.offers.beggarRoll.given(Dice.roll()))
        }
    ]

    Paragraph {
        text: sheet.view.plight
        strong: true
    }
    OfferButton {
        offer: sheet.offers.passerBy
        kind: Button.Brass
        onTapped: {
            sheet.close();
            sheet.desk.table.take(offer);
        }
    }
    OfferButton {
        offer: sheet.offers.shelter
        onTapped: sheet.take(offer)
    }
    Paragraph {
        text: qsTr("A beggar stays put, and rolls every other turn. Tap what the die shows.")
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
    GridBox {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: sheet.offers.beggarRoll.next.choices
            }

            Tappable {
                id: face

                required property pick view

                objectName: "die-" + view.key
                Box.fillWidth: true
                Box.fillHeight: true
                Box.preferredWidth: Theme.touch
                horizontalPadding: Theme.gap
                text: view.name
                Accessible.name: view.key + ", " + text
                onTapped: sheet.take(sheet.offers.beggarRoll.given(view.value))

                background: Card {
                    raised: false
                }
                contentItem: RowBox {
                    spacing: Theme.gap

                    Drawing {
                        name: "cities/die" + face.view.key
                        size: Theme.iconLarge
                        color: Theme.cardInk
                    }
                    Paragraph {
                        text: face.text
                        size: Viewport.phone ? Theme.textSmall : Theme.textBody
                        strong: true
                        color: Theme.cardInk
                    }
                    Drawing {
                        name: face.view.detail
                        size: Viewport.phone ? Theme.touch : Theme.touch * 1.5
                    }
                }
            }
        }
    }
}
