pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A list that was pasted or picked, as it is understood. Only the names that it shows go any further.
Sheet {
    id: sheet

    required property NewGame newGame
    readonly property ListPreview list: newGame.list
    readonly property bool hasClasses: String(newGame.dealScreen) !== ""
    property bool allColumns: false

    signal classMade

    title: qsTr("%n name(s)", "", list.count)
    preferredWidth: Theme.pageWidth
    onAboutToShow: allColumns = list.count === 0

    buttons: [
        WideButton {
            objectName: "seat-list"
            kind: sheet.hasClasses ? Button.Outline : Button.Brass
            enabled: sheet.list.count > 0 && sheet.list.count <= sheet.newGame.freeSeats
            text: qsTr("Seat them")
            caption: sheet.list.count > sheet.newGame.freeSeats ? qsTr("Room for %1").arg(sheet.newGame.freeSeats) : ""
            onTapped: {
                if (sheet.newGame.seatTheList())
                    sheet.close();
            }
        },
        WideButton {
            objectName: "class-of-list"
            visible: sheet.hasClasses
            kind: Button.Brass
            enabled: sheet.list.count > 0
            text: qsTr("Make a class")
            onTapped: {
                if (!sheet.newGame.makeClass(true))
                    return;
                sheet.close();
                sheet.classMade();
            }
        }
    ]

    Flow {
        Box.fillWidth: true
        visible: sheet.list.sheets.length > 0
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.list.sheets
            }

            Choice {
                required property pick view

                objectName: "worksheet-" + view.key
                selected: view.selected
                text: view.name
                onTapped: sheet.list.turnTo(view.key)
            }
        }
    }
    Note {
        objectName: "list-warning"
        text: sheet.list.warning
    }
    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.list.columns
            }

            Button {
                required property pick view

                objectName: "column-" + view.key
                width: Math.min(implicitWidth, sheet.availableWidth)
                visible: view.selected || sheet.allColumns
                kind: view.selected ? Button.Ivory : Button.Outline
                mayElide: true
                drawing: "down"
                text: view.name
                caption: view.detail
                onTapped: {
                    readings.column = view;
                    readings.open();
                }
            }
        }
        Button {
            objectName: "other-columns"
            visible: !sheet.allColumns && Array.from(sheet.list.columns).some(column => !column.selected)
            text: qsTr("Other columns")
            caption: qsTr("Left out")
            onTapped: sheet.allColumns = true
        }
        Choice {
            objectName: "full-names"
            selected: sheet.list.fullNames
            text: qsTr("Full names")
            Accessible.role: Accessible.CheckBox
            onTapped: sheet.list.fullNames = !selected
        }
        Button {
            objectName: "toggle-all"
            kind: Button.Bare
            text: sheet.list.count > 0 ? qsTr("Untick all") : qsTr("Tick all")
            onTapped: sheet.list.toggleAll()
        }
    }
    Paragraph {
        text: qsTr("Only the ticked names are kept, as they are written here. The rest of the list is not.")
        color: Theme.feltSoftInk
    }
    NameGrid {
        Repeater {
            model: Rows {
                source: sheet.list.people
            }

            NameTick {
                required property pick view

                objectName: "listed-" + view.key
                ticked: view.selected
                text: view.name
                caption: view.detail
                onTapped: sheet.list.toggle(view.key)
            }
        }
    }

    PickSheet {
        id: readings

        property pick column

        title: column.name
        candidates: sheet.list.readings
        onPicked: pick => sheet.list.readAs(column.key, pick.key)
    }
}
