pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One account: what can be done to it, over its statement, latest line first.
Sheet {
    id: sheet

    required property Desk desk
    property int account: 0
    property bool showsRegister: false
    property int linesShown: 0

    readonly property accountView view: desk.view.account(account)
    readonly property accountOffers offers: desk.offers.of(account)
    property book none
    readonly property book book: visible ? desk.view.book(account, showsRegister, linesShown) : none

    function askFor(whose: int) {
        account = whose;
        showsRegister = false;
        linesShown = 20;
        open();
    }
    function take(chosen: offer) {
        close();
        desk.table.take(chosen);
    }

    title: view.title
    preferredWidth: Theme.readingWidth

    component Action: OfferButton {
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Theme.touch
        horizontalPadding: Theme.gapTiny
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
    }

    Paragraph {
        objectName: "account-facts"
        text: sheet.view.facts
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        color: Theme.feltSoftInk
    }
    GridBox {
        visible: !sheet.desk.table.readOnly
        columns: Viewport.narrow ? 2 : 3
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Action {
            objectName: "account-pay"
            offer: sheet.offers.pay
            visible: offer.live
            text: qsTr("Pay or receive…")
            onTapped: {
                sheet.close();
                sheet.desk.pay(sheet.account, PayMode.Pays);
            }
        }
        Repeater {
            model: Rows {
                source: sheet.offers.others
            }

            Action {
                required property offer view

                offer: view
                onTapped: sheet.take(view)
            }
        }
    }
    Flow {
        Box.fillWidth: true
        visible: sheet.view.isCity
        spacing: Theme.gap

        Choice {
            objectName: "show-statement"
            selected: !sheet.showsRegister
            text: qsTr("Statement")
            onTapped: sheet.showsRegister = false
        }
        Choice {
            objectName: "show-register"
            selected: sheet.showsRegister
            text: qsTr("Tax register")
            onTapped: sheet.showsRegister = true
        }
    }
    GridCard {
        objectName: "book"
        grid: sheet.book.grid
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
    }
    WideButton {
        objectName: "older-lines"
        visible: sheet.book.hasOlder
        drawing: "down"
        text: qsTr("Older lines")
        onTapped: sheet.linesShown *= 3
    }
}
