pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The club's part of the home screen: its championships, and the ways to an evening and to its past.
ColumnBox {
    id: shelves

    required property Navigator navigator
    required property ClubShelf club
    property int columns: 1

    spacing: Theme.gapMedium

    RowBox {
        Box.topMargin: Theme.gap

        Heading {
            text: qsTr("Club")
        }
        Button {
            objectName: "past-evenings"
            visible: shelves.club.pastEvenings.length > 0
            drawing: "history"
            text: qsTr("Past evenings")
            onTapped: (past.get() as Sheet).open()
        }
    }
    GridBox {
        visible: shelves.club.championships.length > 0
        columns: Math.min(2, shelves.columns)
        rowSpacing: Theme.gapMedium
        columnSpacing: Theme.gapMedium

        Repeater {
            model: Rows {
                source: shelves.club.championships
            }

            StoredGameDelegate {
                objectName: "championship-" + index
                onTapped: shelves.navigator.show("../club/ChampionshipPage.qml", { championshipId: view.gameId })
            }
        }
    }
    GridBox {
        columns: shelves.columns === 3 ? 3 : 1
        rowSpacing: Theme.gapMedium
        columnSpacing: Theme.gapMedium

        HomeShortcut {
            objectName: "new-evening"
            drawing: "places"
            text: qsTr("Club evening")
            detail: qsTr("Draw the tables, and gather their results.")
            onTapped: shelves.navigator.shell.openEvening("")
        }
        HomeShortcut {
            objectName: "new-championship"
            drawing: "chart"
            text: qsTr("New championship")
            detail: qsTr("Points by place, over a season.")
            onTapped: shelves.navigator.show("../club/ChampionshipRulesPage.qml", {})
        }
        HomeShortcut {
            objectName: "import-results"
            drawing: "import"
            text: qsTr("Import results")
            detail: qsTr("A spreadsheet, BG Stats or BoardGameGeek.")
            onTapped: picker.askToOpen(false)
        }
    }
    FilePicker {
        id: picker

        platform: shelves.navigator.shell.platform
        title: qsTr("Import results")
        onPicked: files => shelves.navigator.shell.importResults(files[0])
    }
    Lazy {
        id: past

        PickSheet {
            title: qsTr("Past evenings")
            candidates: shelves.club.pastEvenings
            onPicked: pick => shelves.navigator.shell.openEvening(pick.value)
        }
    }
}
