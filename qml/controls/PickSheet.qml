pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Picks one of several in one tap.
Sheet {
    id: sheet

    property list<pick> candidates
    property alias explanation: explanation.text
    readonly property bool wordy: candidates.length < 8 && Array.from(candidates).some(each => each.name.length > 16)
    readonly property int mostWithoutSearch: 24
    readonly property string sought: plain(search.text)

    signal picked(pick pick)

    function plain(text: string): string {
        return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").trim().toLowerCase();
    }
    function choose(chosen: pick) {
        close();
        picked(chosen);
    }

    onVisibleChanged: search.clear()

    Field {
        id: search
        objectName: "pick-search"
        Box.fillWidth: true
        visible: sheet.candidates.length > sheet.mostWithoutSearch
        label: qsTr("Search")
        onSubmitted: focus = false
    }
    Paragraph {
        id: explanation
        color: Theme.feltSoftInk
    }
    GridBox {
        columns: (Viewport.low ? 3 : 2) - (sheet.wordy && Viewport.phone ? 1 : 0)
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.candidates : []
            }

            WideButton {
                required property pick view

                objectName: "pick-" + view.key
                Box.preferredWidth: Theme.touch
                visible: sheet.sought === "" || sheet.plain(view.name).includes(sheet.sought)
                kind: view.selected ? Button.Brass : Button.Ivory
                mayElide: true
                shrinks: false
                text: view.name
                caption: view.detail
                onTapped: sheet.choose(view)
            }
        }
    }
}
