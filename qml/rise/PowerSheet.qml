pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Which power, then the base or bases that it needs.
Sheet {
    id: sheet

    required property Table table
    readonly property riseView view: table.view
    readonly property riseOffers offers: table.offers
    property int seat: 1
    // Once it is picked, with the blanks that it still has.
    property offer power
    property bool picked: false
    property string from: ""

    function ask(who: int) {
        seat = who;
        picked = false;
        from = "";
        open();
    }
    function goOn(next: offer) {
        if (!next.complete) {
            power = next;
            picked = true;
        } else if (table.take(next)) {
            close();
        }
    }

    title: Texts.joined([qsTr("%1 uses a power").arg(table.names[seat - 1]), picked ? power.text : ""], " · ")

    component Power: OfferButton {
        Box.preferredWidth: Theme.touch
        kind: Button.Ivory
        alignLeft: true
        onTapped: sheet.goOn(offer.given(sheet.seat))
    }

    GridBox {
        visible: !sheet.picked
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.offers.powers
            }

            Power {
                required property offer view

                objectName: "suit-" + view.name
                offer: view
                drawing: "rise/" + view.name
            }
        }
        Power {
            Box.columnSpan: 2
            offer: sheet.offers.king
            drawing: "crown"
        }
    }
    Heading {
        text: sheet.picked ? sheet.power.next.question : ""
    }
    SuitRow {
        objectName: "target"
        visible: sheet.picked
        bases: sheet.view.bases
        selected: sheet.from
        excluded: sheet.from
        onPicked: family => {
            sheet.goOn(sheet.power.given(family));
            sheet.from = family;
        }
    }
    WideButton {
        objectName: "base-missed"
        visible: sheet.picked && sheet.power.name !== sheet.offers.king.name
        text: qsTr("I did not see")
        caption: qsTr("The piles will be counted at the end")
        onTapped: sheet.goOn(sheet.power.skipped())
    }
}
