pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Which power, then the base or bases that it needs.
Sheet {
    id: sheet

    required property Table table
    required property var view
    property int seat: 0
    // A suit or "king", once it is picked.
    property string power: ""
    property string from: ""

    function ask(player: int) {
        seat = player;
        power = from = "";
        open();
    }
    function record(entry: var) {
        if (table.submit(entry, { player: seat }))
            close();
    }
    function pickBase(family: string) {
        if (power !== "king")
            record({ do: "power", suit: power, base: family });
        else if (from === "")
            from = family;
        else
            record({ do: "king", from: from, to: family });
    }

    title: Texts.joined([qsTr("%1 uses a power").arg(table.names[seat - 1] ?? ""), power === "king" ? qsTr("A king") : view.powers.find(each => each.family === power)?.name ?? ""], " · ")

    GridLayout {
        visible: sheet.power === ""
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.view.powers
            }

            WideButton {
                required property string family
                required property string name
                required property string effect
                required property bool takesABase

                objectName: "suit-" + family
                Layout.preferredWidth: Theme.touch
                kind: Button.Ivory
                alignLeft: true
                drawing: "rise/" + family
                text: name
                caption: effect
                onTapped: takesABase && sheet.view.following ? sheet.power = family : sheet.record({ do: "power", suit: family })
            }
        }
        WideButton {
            objectName: "king"
            visible: sheet.view.following
            Layout.columnSpan: 2
            kind: Button.Ivory
            alignLeft: true
            drawing: "crown"
            text: qsTr("A king")
            caption: qsTr("Move a whole pile onto another")
            onTapped: sheet.power = "king"
        }
    }
    Heading {
        visible: sheet.power !== ""
        text: sheet.power === "hearts" || sheet.from !== "" ? qsTr("Onto which base?") : qsTr("From which base?")
    }
    SuitRow {
        objectName: "target"
        visible: sheet.power !== ""
        bases: sheet.view.bases
        selected: sheet.from
        excluded: sheet.from
        onPicked: family => sheet.pickBase(family)
    }
    WideButton {
        objectName: "base-missed"
        visible: sheet.power !== "" && sheet.power !== "king"
        text: qsTr("I did not see")
        caption: qsTr("The piles will be counted at the end")
        onTapped: sheet.record({ do: "power", suit: sheet.power })
    }
}
