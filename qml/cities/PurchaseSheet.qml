pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Buys a card, with what each citizen chips in; or sells one back.
Sheet {
    id: sheet

    required property Desk desk
    property int account: 0
    property string policy: ""
    // By seat.
    property list<int> given
    readonly property purchase purchase: desk.offers.purchase(account, policy, given)
    readonly property bool owned: purchase.owned

    function askFor(city: int, card: string) {
        account = city;
        policy = card;
        given = [];
        open();
    }
    function give(seat: int, amount: int) {
        given = Array.from({ length: desk.table.names.length + 1 }, (_, each) => each === seat ? amount : given[each] ?? 0);
    }

    title: purchase.title
    // The card has changed hands, here or on a phone.
    onOwnedChanged: {
        placement.close();
        close();
    }

    summary: Paragraph {
        objectName: "purchase-verdict"
        text: sheet.purchase.verdict
        strong: true
        color: sheet.purchase.offer.live ? Theme.feltInk : Theme.feltAlarmInk
    }

    buttons: OfferButton {
        offer: sheet.purchase.offer
        kind: sheet.owned ? Button.Alarm : Button.Brass
        onTapped: offer.complete ? sheet.desk.table.take(offer) : placement.open()
    }

    // It opens over the purchase, so that leaving it loses no contribution.
    PlacementSheet {
        id: placement
        desk: sheet.desk
        purchase: sheet.purchase
    }
    RowBox {
        spacing: Theme.gapMedium

        Picture {
            name: sheet.purchase.drawing
            size: Theme.touch * (Viewport.phone ? 1 : 1.5)
        }
        Paragraph {
            text: sheet.purchase.detail
        }
    }
    Heading {
        text: sheet.owned ? "" : qsTr("Does anybody chip in?")
    }
    Repeater {
        model: Rows {
            source: sheet.purchase.contributors
        }

        RowBox {
            id: line

            required property contributor view

            Paragraph {
                text: Texts.joined([line.view.name, line.view.cash], " · ")
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                maximumLineCount: 2
                mayElide: true
            }
            Button {
                objectName: "rest-" + line.view.seat
                enabled: line.view.withTheRest > 0
                horizontalPadding: Theme.gap
                size: Theme.textSmall
                text: qsTr("The rest")
                Accessible.description: line.view.name
                onTapped: sheet.give(line.view.seat, line.view.withTheRest)
            }
            Stepper {
                objectName: "contribution-" + line.view.seat
                label: line.view.name
                value: line.view.amount
                max: line.view.most
                step: 10
                onWanted: amount => sheet.give(line.view.seat, amount)
            }
        }
    }
}
