pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The winning card's suit and the number of cards, in either order. The second tap makes the entry.
Sheet {
    id: sheet

    required property Table table
    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    property int seat: 1
    readonly property offer trick: offers.trick.given(seat)
    property string family: ""
    property int cards: 0

    function ask(winner: int) {
        seat = winner;
        family = "";
        cards = 0;
        open();
    }
    function pick(pickedFamily: string, pickedCards: int) {
        family = pickedFamily;
        cards = pickedCards;
        if (family !== "" && cards > 0 && table.take(trick.given(family).given(cards)))
            close();
    }

    title: qsTr("%1 wins the trick").arg(table.names[seat - 1])
    preferredWidth: Viewport.low ? Theme.readingWidth : Theme.sheetWidth

    buttons: WideButton {
        objectName: "point-only"
        text: qsTr("Just the point")
        caption: Viewport.low ? "" : qsTr("The piles will be counted at the end")
        onTapped: {
            if (sheet.table.take(sheet.trick.skipped()))
                sheet.close();
        }
    }

    Heading {
        visible: !Viewport.low
        text: qsTr("Suit of the winning card")
    }
    SuitRow {
        objectName: "family"
        bases: sheet.view.bases
        selected: sheet.family
        onPicked: family => sheet.pick(family, sheet.cards)
    }
    Heading {
        text: qsTr("Cards in the trick")
    }
    GridBox {
        columns: sheet.view.longestTrick / 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: sheet.view.longestTrick

            WideButton {
                required property int index

                objectName: "count-" + text
                Box.preferredWidth: Theme.touch
                kind: sheet.cards === index + 1 ? Button.Brass : Button.Ivory
                size: Theme.textLarge
                text: index + 1
                onTapped: sheet.pick(sheet.family, index + 1)
            }
        }
    }
}
