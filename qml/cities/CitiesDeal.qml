pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Deals a class into tables: who is here, who sits where, and with which options.
Page {
    id: page

    required property NewGame newGame
    readonly property int across: Math.floor(Math.min(width, Theme.pageWidth) / (Theme.touch * 7 * Theme.textScale))

    // `table` is negative for the class itself.
    function rename(table: int, name: string) {
        naming.table = table;
        naming.explanation = qsTr("It is now called “%1”.").arg(name);
        naming.ask("");
    }

    objectName: "deal-page"
    overline: newGame.gameName
    title: dealer.className

    tools: [
        Button {
            objectName: "rename-class"
            kind: Button.Bare
            iconOnly: Viewport.narrow
            drawing: "pencil"
            text: qsTr("Name the class")
            onTapped: page.rename(-1, dealer.className)
        },
        IconButton {
            objectName: "delete-class"
            drawing: "bin"
            text: qsTr("Delete the class")
            onTapped: deleting.open()
        }
    ]

    Dealer {
        id: dealer
        newGame: page.newGame
    }
    Connections {
        target: page.newGame

        function onRefused(message: string) {
            page.navigator.complained(message);
        }
    }

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapLarge
        maximumWidth: Theme.pageWidth

        Flow {
            Box.fillWidth: true
            spacing: Theme.gap

            Button {
                objectName: "absentees"
                kind: Button.Ivory
                drawing: "person"
                text: qsTr("Who is here?")
                onTapped: register.open()
            }
            Choice {
                objectName: "bankers-in-pairs"
                selected: dealer.inPairs
                text: qsTr("Bankers in pairs")
                Accessible.role: Accessible.CheckBox
                onTapped: dealer.inPairs = !selected
            }
            Button {
                objectName: "deal-again"
                drawing: "swap"
                text: qsTr("Deal again")
                onTapped: dealer.dealAgain()
            }
            Button {
                objectName: "rehearse"
                enabled: dealer.problem === ""
                drawing: "play"
                text: qsTr("Rehearse")
                onTapped: page.navigator.show("../cities/classes/RehearsalPage.qml", { rehearsal: dealer.rehearse(page.navigator.shell) })
            }
        }
        GridBox {
            columns: Math.max(1, Math.min(page.across, dealer.tables.length))
            rowSpacing: Theme.gapMedium
            columnSpacing: Theme.gapMedium

            Repeater {
                model: Rows {
                    source: dealer.tables
                }

                DealtTableCard {
                    onNameTapped: page.rename(index, view.name)
                    onPupilTapped: pupilId => moving.askFor(pupilId)
                }
            }
        }
        GridBox {
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gapMedium
            columnSpacing: Theme.gapHuge

            FormView {
                Box.alignment: Qt.AlignTop
                Box.fillHeight: false
                Box.preferredWidth: Theme.touch
                form: page.newGame.featured
            }
            ColumnBox {
                Box.alignment: Qt.AlignTop
                Box.fillHeight: false
                Box.preferredWidth: Theme.touch
                spacing: Theme.gapMedium

                CitiesSetup {
                    newGame: page.newGame
                    navigator: page.navigator
                    citizens: dealer.mostCitizens
                }
                FoldedOptions {
                    newGame: page.newGame
                }
            }
        }
    }
    SetupFooter {
        id: footer
        summary: dealer.problem || dealer.summary
        ready: dealer.problem === ""
        action: qsTr("Make the tables")
        onTapped: dealer.makeTables(page.navigator.shell)
    }

    Sheet {
        id: register
        title: qsTr("Who is here?")
        preferredWidth: Theme.pageWidth

        buttons: WideButton {
            objectName: "register-done"
            kind: Button.Brass
            text: qsTr("Done")
            caption: dealer.summary
            onTapped: register.close()
        }

        Paragraph {
            text: qsTr("Untick whoever is absent today.")
            color: Theme.feltSoftInk
        }
        NameGrid {
            Repeater {
                model: Rows {
                    source: register.visible ? dealer.pupils : []
                }

                NameTick {
                    required property dealtPupil view

                    objectName: "here-" + view.name
                    ticked: !view.absent
                    text: view.name
                    caption: view.absent ? qsTr("Absent") : ""
                    onTapped: dealer.toggleAbsent(view.pupilId)
                }
            }
        }
        Field {
            id: newcomer
            objectName: "new-pupil"
            Box.fillWidth: true
            label: qsTr("Add a pupil to the class")
            actionText: qsTr("Add")
            actionDrawing: "plus"
            onSubmitted: text => nameCheck.take(text, dealer.pupilNames(), [])

            NameCheck {
                id: nameCheck
                onSettled: {
                    if (dealer.addPupils(names))
                        newcomer.clear();
                }
            }
        }
    }
    PupilSheet {
        id: moving
        dealer: dealer
    }
    TextSheet {
        id: naming

        property int table: -1

        title: table < 0 ? qsTr("Name the class") : qsTr("Name the table")
        label: qsTr("Name")
        onSubmitted: text => {
            if (table < 0 ? dealer.renameClass(text) : dealer.renameTable(table, text))
                close();
        }
    }
    DeleteClassSheet {
        id: deleting
        onConfirmed: {
            if (dealer.deleteClass())
                page.navigator.home();
        }
    }
}
