pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Picks a player in one tap.
Sheet {
    id: sheet

    // Rows of seat, name and detail.
    property var candidates: []
    property alias explanation: explanation.text

    signal picked(int seat)

    Paragraph {
        id: explanation
        color: Theme.feltSoftInk
    }
    GridLayout {
        columns: Viewport.low ? 3 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.candidates : []
            }

            WideButton {
                required property int seat
                required property string name
                required property string detail

                objectName: "pick-" + seat
                Layout.preferredWidth: Theme.touch
                kind: Button.Ivory
                mayElide: true
                text: name
                caption: detail
                onTapped: sheet.choose(seat)
            }
        }
    }

    function choose(seat: int) {
        close();
        picked(seat);
    }
}
