pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The sizes of table that suit one of an evening's games.
Sheet {
    id: sheet

    required property EveningDraw draw
    property int index: 0
    property playable none
    readonly property playable game: draw.games[index] ?? none

    function ask(wanted: int) {
        index = wanted;
        open();
    }

    title: game.name

    buttons: [
        WideButton {
            objectName: "remove-game"
            text: qsTr("Not this round")
            onTapped: {
                sheet.close();
                sheet.draw.removeGame(sheet.index);
            }
        },
        WideButton {
            objectName: "game-done"
            kind: Button.Brass
            text: qsTr("Done")
            onTapped: sheet.close()
        }
    ]

    StepperRow {
        name: "fewest"
        label: qsTr("Fewest at a table")
        value: sheet.game.fewest
        min: 1
        max: 20
        onWanted: value => sheet.draw.describeGame(sheet.index, value, sheet.game.most, sheet.game.lowestWins)
    }
    StepperRow {
        name: "most"
        label: qsTr("Most at a table")
        value: sheet.game.most
        min: 1
        max: 20
        onWanted: value => sheet.draw.describeGame(sheet.index, sheet.game.fewest, value, sheet.game.lowestWins)
    }
    EitherOr {
        visible: sheet.game.plain
        names: ["highest-wins", "lowest-wins"]
        texts: [qsTr("Highest wins"), qsTr("Lowest wins")]
        second: sheet.game.lowestWins
        onWanted: second => sheet.draw.describeGame(sheet.index, sheet.game.fewest, sheet.game.most, second)
    }
}
