pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Buys a card, with what each citizen chips in; or sells one back.
Sheet {
    id: sheet

    required property Desk desk
    required property var city
    property var card: ({ policy: "", name: "", detail: "", price: 0, resale: "", owned: false })
    // By seat.
    property var given: ({})

    readonly property var entry: ({ do: "buy_policy", policy: card.policy, contributions: city.citizens.filter(each => given[each.seat] > 0).map(each => ({ player: each.seat, amount: given[each.seat] })) })
    readonly property var preview: desk.view && desk.table.ask(entry)

    function askFor(policy: string) {
        card = desk.view.council.cards.find(each => each.policy === policy);
        given = {};
        open();
    }
    function give(seat: int, amount: int) {
        given = Object.assign({}, given, { [seat]: amount });
    }

    title: card.name + " · " + Numbers.whole(card.price, Numbers.language)

    summary: Paragraph {
        objectName: "purchase-verdict"
        text: sheet.card.owned ? "" : sheet.preview.verdict
        strong: true
        color: sheet.preview.ready ? Theme.feltInk : Theme.feltAlarmInk
    }

    buttons: WideButton {
        objectName: sheet.card.owned ? "sell" : "buy"
        kind: sheet.card.owned ? Button.Alarm : Button.Brass
        enabled: sheet.card.owned || sheet.preview.ready
        text: sheet.card.owned ? qsTr("Sell for %1").arg(sheet.card.resale) : qsTr("Buy")
        onTapped: {
            if (sheet.desk.view.guided && !sheet.card.owned)
                placement.askFor(sheet.card.name, sheet.entry);
            else if (sheet.desk.table.submit(sheet.card.owned ? { do: "sell_policy", policy: sheet.card.policy } : sheet.entry))
                sheet.close();
        }
    }

    // It opens over the purchase, so that leaving it loses no contribution.
    PlacementSheet {
        id: placement
        desk: sheet.desk
        onPlaced: sheet.close()
    }
    Paragraph {
        text: sheet.card.detail
    }
    Heading {
        text: sheet.card.owned ? "" : qsTr("Does anybody chip in?")
    }
    Repeater {
        model: Rows {
            source: sheet.card.owned || !sheet.visible ? [] : sheet.city.citizens.filter(each => !each.beggar)
        }

        RowLayout {
            id: line

            required property int seat
            required property string name
            required property string cash
            required property int means
            readonly property int amount: sheet.given[seat] ?? 0

            Paragraph {
                text: Texts.joined([line.name, line.cash], " · ")
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                maximumLineCount: 2
                mayElide: true
            }
            Button {
                objectName: "rest-" + line.seat
                enabled: sheet.preview.lacking > 0 && line.amount + sheet.preview.lacking <= line.means
                horizontalPadding: Theme.gap
                size: Theme.textSmall
                text: qsTr("The rest")
                Accessible.description: line.name
                onTapped: sheet.give(line.seat, line.amount + sheet.preview.lacking)
            }
            Stepper {
                objectName: "contribution-" + line.seat
                label: line.name
                value: line.amount
                max: Math.min(line.means, sheet.card.price)
                step: 10
                onWanted: amount => sheet.give(line.seat, amount)
            }
        }
    }
}
