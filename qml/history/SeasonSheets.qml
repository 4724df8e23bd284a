pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Which game and which period a season covers, and the files that it leaves as.
Item {
    id: sheets

    required property Season season

    signal narrowed

    function askForGame() {
        games.candidates = season.gameChoices();
        games.open();
    }
    function askForPeriod() {
        periods.candidates = season.periodChoices();
        periods.open();
    }
    function askToExport() {
        formats.open();
    }

    visible: false

    PickSheet {
        id: games
        title: qsTr("Game")
        onPicked: pick => {
            sheets.season.game = pick.value;
            sheets.narrowed();
        }
    }
    PickSheet {
        id: periods
        title: qsTr("Period")
        onPicked: pick => {
            sheets.season.period = pick.value;
            sheets.narrowed();
        }

        buttons: WideButton {
            objectName: "pick-days"
            text: qsTr("Between two days…")
            onTapped: {
                periods.close();
                first.today = last.today = sheets.season.shell.platform.today();
                first.day = sheets.season.days()[0];
                last.day = sheets.season.days()[1];
                days.open();
            }
        }
    }
    Sheet {
        id: days
        title: qsTr("From one day to another")

        buttons: WideButton {
            objectName: "show-days"
            kind: Button.Brass
            text: qsTr("Show")
            onTapped: {
                days.close();
                sheets.season.setDays(first.day, last.day);
                sheets.narrowed();
            }
        }

        DayField {
            id: first
        }
        DayField {
            id: last
        }
    }
    MenuSheet {
        id: formats
        title: sheets.season.title
        entries: [
            MenuEntry {
                name: "season-pdf"
                drawing: "export"
                text: qsTr("One page to print (PDF)")
                onTriggered: pdf.askToSave(sheets.season.fileName("pdf"))
            },
            MenuEntry {
                name: "season-csv"
                drawing: "export"
                text: qsTr("A spreadsheet (CSV)")
                onTriggered: csv.askToSave(sheets.season.fileName("csv"))
            }
        ]
    }
    FilePicker {
        id: pdf
        platform: sheets.season.shell.platform
        title: qsTr("Export")
        onPicked: files => sheets.season.exportPdf(files[0])
    }
    FilePicker {
        id: csv
        platform: sheets.season.shell.platform
        title: qsTr("Export")
        onPicked: files => sheets.season.exportCsv(files[0])
    }
}
