pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The template, the teams, the levels and the sheet. The shared form below shows the options that the template uses.
ColumnBox {
    id: setup

    required property NewGame newGame
    required property Navigator navigator

    spacing: Theme.gap

    Templates {
        id: templates
        newGame: setup.newGame
    }
    RowBox {
        Heading {
            text: qsTr("Template")
        }
        Button {
            objectName: "templates"
            kind: Button.Bare
            drawing: "menu"
            text: qsTr("Save or share")
            onTapped: menu.open()
        }
    }
    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: templates.all
            }

            Choice {
                required property pick view

                objectName: "template-" + view.key
                text: view.name
                selected: view.selected
                onTapped: templates.use(view.key)
            }
        }
    }
    RowBox {
        visible: templates.allowsTeams

        Paragraph {
            text: qsTr("Teams")
            color: Theme.feltSoftInk
        }
        Stepper {
            objectName: "teams"
            label: qsTr("Teams")
            value: templates.teams
            filled: templates.teams > 0
            blank: "–"
            min: 1
            max: Math.max(2, setup.newGame.seated.length)
            onWanted: value => templates.setTeams(value > 1 ? value : filled ? 0 : 2)
        }
    }
    Flow {
        Box.fillWidth: true
        visible: templates.members.length > 0
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: templates.members
            }

            Button {
                required property pick view

                objectName: "member-" + (view.key + 1)
                width: Math.min(implicitWidth, Theme.touch * 3)
                kind: view.value % 2 === 0 ? Button.Ivory : Button.Outline
                mayElide: true
                repeatable: true
                text: view.name
                caption: view.detail
                onTapped: templates.moveToNextTeam(view.key)
            }
        }
    }
    WideButton {
        objectName: "levels"
        visible: templates.levels !== ""
        alignLeft: true
        mayElide: true
        drawing: "pencil"
        text: qsTr("Blinds, or timed levels")
        caption: templates.levels
        onTapped: (levels.get() as LevelsSheet).open()
    }
    WideButton {
        objectName: "edit-sheet"
        visible: templates.sheet !== ""
        alignLeft: true
        mayElide: true
        drawing: "pencil"
        text: qsTr("The sheet’s rows")
        caption: templates.sheet
        onTapped: (rows.get() as RowsSheet).open()
    }

    Lazy {
        id: levels

        LevelsSheet {
            newGame: setup.newGame
        }
    }
    Lazy {
        id: rows

        RowsSheet {
            newGame: setup.newGame
        }
    }
    MenuSheet {
        id: menu
        title: qsTr("Templates")
        entries: [
            MenuEntry {
                name: "save-template"
                drawing: "check"
                text: qsTr("Save these options")
                onTriggered: naming.ask(templates.suggestedName)
            },
            MenuEntry {
                name: "export-template"
                drawing: "export"
                text: qsTr("Share as a file…")
                onTriggered: exporting.askToSave(templates.fileName())
            },
            MenuEntry {
                name: "import-template"
                drawing: "import"
                text: qsTr("Open a file…")
                onTriggered: importing.askToOpen(false)
            },
            MenuEntry {
                name: "remove-template"
                drawing: "bin"
                visible: templates.own !== ""
                text: qsTr("Delete this template")
                onTriggered: removing.open()
            }
        ]
    }
    TextSheet {
        id: naming
        title: qsTr("Save these options")
        label: qsTr("The template’s name")
        onSubmitted: text => {
            if (templates.saveAs(text))
                close();
        }
    }
    ConfirmSheet {
        id: removing
        title: qsTr("Delete %1?").arg(templates.own)
        explanation: qsTr("The games that were played with it keep their options.")
        action: qsTr("Delete")
        onConfirmed: templates.remove()
    }
    FilePicker {
        id: exporting
        platform: setup.navigator.shell.platform
        onPicked: files => templates.exportTo(files[0], setup.navigator.shell.jobs)
    }
    FilePicker {
        id: importing
        platform: setup.navigator.shell.platform
        filter: qsTr("Templates (*.json)")
        onPicked: files => {
            if (templates.importFrom(files[0]))
                setup.navigator.satisfied();
        }
    }
}
