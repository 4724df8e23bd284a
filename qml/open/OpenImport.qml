pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A club's sheet of results, with what it leaves unsaid, before any of it is kept.
Page {
    id: page

    required property userFile file
    // The column, or the name, that a sheet is open for.
    property int column: 0
    property string written: ""

    objectName: "sheet-import"
    overline: qsTr("Import results")
    title: results.fileName
    barVisible: !Viewport.cramped || !Viewport.phone

    component Chips: Flow {
        Box.fillWidth: true
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    }

    SheetImport {
        id: results

        shell: page.navigator.shell
        file: page.file
    }
    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: Theme.pageWidth
        spacing: Theme.gap

        Chips {
            visible: results.sheets.length > 0

            Repeater {
                model: Rows {
                    source: results.sheets
                }

                Choice {
                    required property pick view

                    objectName: "worksheet-" + view.key
                    selected: view.selected
                    text: view.name
                    onTapped: results.showSheet(view.key)
                }
            }
        }
        Field {
            objectName: "sheet-game"
            Box.fillWidth: true
            visible: results.lacksGame
            insistent: text === ""
            label: qsTr("Which game was played?")
            text: results.game
            onTextChanged: results.game = text
            onSubmitted: focus = false
        }
        Heading {
            text: results.lacksDates ? qsTr("When was it played?") : ""
        }
        DayField {
            visible: results.lacksDates
            today: page.navigator.shell.platform.today()
            onDayChanged: results.day = day
        }
        Heading {
            text: results.doubtfulDate === "" ? "" : qsTr("Which day is %1?").arg(results.doubtfulDate)
        }
        Chips {
            visible: results.dateOrders.length > 0

            Repeater {
                model: Rows {
                    source: results.dateOrders
                }

                Choice {
                    required property pick view

                    objectName: "date-order-" + view.key
                    selected: view.selected
                    text: view.name
                    onTapped: results.setDateOrder(view.key)
                }
            }
        }
        Heading {
            text: results.columns.length > 0 ? qsTr("Its columns. Tap one to read it another way.") : ""
        }
        Chips {
            Repeater {
                model: Rows {
                    source: results.columns
                }

                Choice {
                    required property int index
                    required property sheetColumn view

                    objectName: "column-" + index
                    kind: view.used ? Button.Ivory : Button.Outline
                    text: view.name
                    caption: view.reading
                    Accessible.role: Accessible.Button
                    onTapped: {
                        page.column = index;
                        readings.title = view.name;
                        readings.candidates = results.readingsOf(index);
                        readings.open();
                    }
                }
            }
        }
        GridCard {
            objectName: "sheet-preview"
            visible: grid.rowCount > 0
            grid: results.preview
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
        }
        Note {
            objectName: "left-out"
            text: results.leftOut
            size: Theme.textSmall
        }
        Heading {
            text: results.scoredGames.length > 0 ? qsTr("Which score wins? Tap a game to change it.") : ""
        }
        Chips {
            visible: results.scoredGames.length > 0

            Repeater {
                model: Rows {
                    source: results.scoredGames
                }

                Choice {
                    required property pick view

                    objectName: "wins-" + view.name
                    kind: Button.Ivory
                    drawing: view.selected ? "down" : "up"
                    text: view.name
                    caption: view.selected ? qsTr("Lowest wins") : qsTr("Highest wins")
                    Accessible.role: Accessible.Button
                    onTapped: results.setLowestWins(view.name, !view.selected)
                }
            }
        }
        Heading {
            text: results.newNames.length > 0 ? qsTr("New names. Tap one that means somebody else.") : ""
        }
        NameGrid {
            Repeater {
                model: Rows {
                    source: results.newNames
                }

                WideButton {
                    required property sheetName view

                    objectName: "new-name-" + view.written
                    Box.preferredWidth: Theme.touch
                    horizontalPadding: Theme.gap
                    kind: view.takenFor === "" ? Button.Outline : Button.Ivory
                    mayElide: true
                    text: view.written
                    caption: view.takenFor === "" ? "" : qsTr("is %1").arg(view.takenFor)
                    onTapped: {
                        page.written = view.written;
                        people.candidates = results.peopleFor(view.written);
                        people.open();
                    }
                }
            }
        }
    }
    SetupFooter {
        id: footer

        summary: results.problem || results.summary
        action: qsTr("Import")
        ready: results.problem === "" && page.navigator.shell.jobs.idle
        onTapped: {
            const navigator = page.navigator;
            if (!results.importIt())
                navigator.back();
        }
    }
    PickSheet {
        id: readings

        onPicked: pick => results.readColumn(page.column, pick.key)
    }
    PickSheet {
        id: people

        title: qsTr("Who is %1?").arg(page.written)
        onPicked: pick => results.takeFor(page.written, pick.value)
    }
}
