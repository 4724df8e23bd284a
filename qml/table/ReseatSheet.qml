pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Everybody, as they sit. Two taps swap two of them.
Sheet {
    id: sheet

    required property Table table
    required property offer offer
    property int held: 0

    function pick(seat: int) {
        if (held !== 0 && held !== seat)
            table.take(offer.given(held).given(seat));
        held = held === 0 ? seat : 0;
    }

    title: offer.text
    onAboutToShow: held = 0

    buttons: WideButton {
        objectName: "reseat-done"
        kind: Button.Brass
        text: qsTr("Done")
        onTapped: sheet.close()
    }

    Paragraph {
        text: qsTr("This is the order around the table. Tap two players to swap their places.")
        color: Theme.feltSoftInk
    }
    Paragraph {
        objectName: "reseat-note"
        visible: text !== ""
        text: sheet.offer.caption
        color: Theme.feltBrassInk
    }
    GridBox {
        columns: Viewport.low ? 3 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.offer.next.choices : []
            }

            WideButton {
                id: place

                required property int index
                required property pick view

                objectName: "place-" + view.key
                Box.preferredWidth: Theme.touch
                leftPadding: Theme.touch - Theme.gapTiny
                kind: sheet.held === view.key ? Button.Brass : Button.Ivory
                alignLeft: true
                mayElide: true
                shrinks: false
                drawing: sheet.held === view.key ? "check" : ""
                text: (index + 1) + ". " + Texts.isolated(view.name)
                onTapped: sheet.pick(view.key)

                Badge {
                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    seat: place.view.key
                    size: Theme.icon + Theme.gapTiny
                }
            }
        }
    }
}
