pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Deals a class into tables: who is here, who sits where, and with which options.
Page {
    id: page

    required property NewGame newGame
    readonly property bool oneScreen: dealer.way === "one-screen"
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

    component Way: Choice {
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Math.max(implicitHeight, Theme.touchLarge)
    }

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

        GridBox {
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Way {
                objectName: "way-one-screen"
                selected: page.oneScreen
                text: qsTr("One screen")
                caption: qsTr("One game on the projector, no phones")
                onTapped: dealer.way = "one-screen"
            }
            Way {
                objectName: "way-tables"
                selected: !page.oneScreen
                text: qsTr("Several tables")
                caption: qsTr("With bankers, on paper or with phones")
                onTapped: dealer.way = selected ? dealer.way : "tables"
            }
        }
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
            Stepper {
                objectName: "tables"
                visible: !page.oneScreen
                label: qsTr("Tables")
                showsLabel: true
                value: dealer.tableCount
                min: 1
                max: dealer.mostTables
                onWanted: tables => dealer.tableCount = tables
            }
            Choice {
                objectName: "bankers-in-pairs"
                visible: !page.oneScreen
                selected: dealer.way === "pairs"
                text: qsTr("Bankers in pairs")
                Accessible.role: Accessible.CheckBox
                onTapped: dealer.way = selected ? "tables" : "pairs"
            }
            Button {
                objectName: "deal-again"
                drawing: "swap"
                text: qsTr("Deal again")
                onTapped: dealer.deal(dealer.tableCount)
            }
            Button {
                objectName: "put-back"
                width: Math.min(implicitWidth, parent.width)
                visible: dealer.removed !== ""
                kind: Button.Brass
                mayElide: true
                drawing: "undo"
                text: qsTr("Put %1 back on the list").arg(dealer.removed)
                onTapped: dealer.putBack()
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
                    households: page.oneScreen
                    onNameTapped: page.rename(index, view.name)
                    onPupilTapped: personId => moving.askFor(personId)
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
                    dealer: dealer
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
        action: page.oneScreen ? qsTr("Make the households") : qsTr("Make the tables")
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
                    source: register.visible ? dealer.guests : []
                }

                NameTick {
                    required property dealtGuest view

                    objectName: "here-" + view.name
                    ticked: !view.absent
                    text: view.name
                    caption: view.absent ? qsTr("Absent") : ""
                    onTapped: dealer.toggleAbsent(view.personId)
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
            onSubmitted: text => nameCheck.take(text, dealer.names(), [])

            NameCheck {
                id: nameCheck
                onSettled: {
                    if (dealer.add(names))
                        newcomer.clear();
                }
            }
        }
    }
    PlaceSheet {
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
