pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property KitEditor kit

    readonly property Jobs jobs: navigator.shell.jobs
    readonly property bool split: kit.squaresB.length > 0

    function editItem(list: KitList, index: int, title: string) {
        kit.editItem(list.objectName, index);
        edit(title, index < list.items.length);
        editor.movable = editor.removable && list !== cards;
    }
    function edit(title: string, removable: bool) {
        editor.title = title;
        editor.removable = removable;
        editor.movable = false;
        picker.unfolded = false;
        editor.open();
    }

    objectName: "kit-page"
    overline: qsTr("Kit")
    title: kit.title

    Scroller {
        anchors.fill: parent
        padding: Viewport.margin
        maximumWidth: Theme.pageWidth

        Flow {
            Box.fillWidth: true
            spacing: Theme.gap

            Repeater {
                model: Rows {
                    source: page.kit.kits
                }

                Choice {
                    required property int index
                    required property pick view

                    objectName: "kit-" + index
                    text: view.name
                    selected: view.selected
                    onTapped: page.kit.choose(view)
                }
            }
        }
        Paragraph {
            text: page.kit.name === "" ? qsTr("This kit is our own design. Changing anything makes a copy, which is kept for next time.")
                : qsTr("Changes are kept for next time. Games that have begun keep the kit that they began with.")
            color: Theme.feltSoftInk
        }
        Flow {
            Box.fillWidth: true
            spacing: Theme.gap

            Button {
                objectName: "kit-print"
                kind: Button.Brass
                text: qsTr("Print…")
                onTapped: printing.open()
            }
            Button {
                objectName: "kit-figures"
                text: qsTr("Salaries and taxes")
                onTapped: {
                    page.kit.editFigures();
                    page.edit(text, false);
                }
            }
            Button {
                objectName: "kit-copy"
                text: qsTr("Save a copy as…")
                onTapped: naming.ask("")
            }
            Button {
                objectName: "kit-export"
                text: qsTr("Share as a file")
                onTapped: exporting.askToSave("kit.croupier-kit.json")
            }
            Button {
                objectName: "kit-import"
                text: qsTr("Open a kit file")
                onTapped: importing.askToOpen(false)
            }
            Button {
                objectName: "kit-delete"
                visible: page.kit.name !== ""
                text: qsTr("Delete this kit")
                onTapped: deletion.open()
            }
        }
        KitFigures {
            kit: page.kit
        }
        Heading {
            text: qsTr("Policy cards")
        }
        KitList {
            id: cards
            objectName: "policies"
            items: page.kit.cards
            addText: qsTr("Add a card")
            onChosen: index => page.editItem(cards, index, qsTr("Card"))
        }
        Heading {
            text: page.split ? qsTr("Equaland’s squares") : qsTr("The squares of both cities")
        }
        KitList {
            id: track
            objectName: "track"
            items: page.kit.squares
            addText: qsTr("Add a square")
            onChosen: index => page.editItem(track, index, qsTr("Square %1").arg(index + 1))
        }
        Choice {
            objectName: "split-tracks"
            Box.fillWidth: true
            selected: page.split
            text: qsTr("Egoland has its own squares")
            onTapped: page.split ? joining.open() : page.kit.splitTracks(true)
        }
        KitList {
            id: trackB
            objectName: "track_b"
            visible: page.split
            items: page.kit.squaresB
            addText: qsTr("Add a square")
            onChosen: index => page.editItem(trackB, index, qsTr("Square %1").arg(index + 1))
        }
    }

    Sheet {
        id: editor

        property bool removable: false
        property bool movable: false

        function move(by: int) {
            if (page.kit.moveItem(by))
                title = qsTr("Square %1").arg(page.kit.itemNumber());
        }
        function save() {
            Keyboard.commit();
            if (page.kit.commit())
                close();
        }

        preferredWidth: Theme.readingWidth

        buttons: [
            IconButton {
                objectName: "item-earlier"
                visible: editor.movable
                kind: Button.Outline
                drawing: "up"
                text: qsTr("One square earlier")
                onTapped: editor.move(-1)
            },
            IconButton {
                objectName: "item-later"
                visible: editor.movable
                kind: Button.Outline
                drawing: "down"
                text: qsTr("One square later")
                onTapped: editor.move(1)
            },
            WideButton {
                objectName: "remove-item"
                visible: editor.removable
                text: qsTr("Remove")
                onTapped: removal.open()
            },
            WideButton {
                objectName: "save-item"
                kind: Button.Brass
                text: qsTr("Save")
                onTapped: editor.save()
            }
        ]

        Connections {
            target: page.kit.form

            function onSubmitted() {
                editor.save();
            }
        }
        PicturePicker {
            id: picker
            kit: page.kit
        }
        FormView {
            form: page.kit.form
        }
    }
    TextSheet {
        id: naming
        title: qsTr("Save a copy as…")
        label: qsTr("Name")
        onSubmitted: text => {
            if (page.kit.saveAs(text))
                close();
        }
    }
    PickSheet {
        id: printing
        title: qsTr("On which paper?")
        explanation: qsTr("One PDF, in colours that also read in grey: boards, cards, banknotes, the rules and a page for you.")
        candidates: page.kit.papers
        onPicked: pick => {
            printer.paper = pick.value;
            printer.askToSave("kit.pdf");
        }
    }
    FilePicker {
        id: printer

        property int paper: 0

        objectName: "printer"
        platform: page.navigator.shell.platform
        onPicked: files => page.kit.printTo(files[0], paper, page.jobs)
    }
    FilePicker {
        id: exporting
        objectName: "kit-out"
        platform: page.navigator.shell.platform
        onPicked: files => page.kit.exportTo(files[0], page.jobs)
    }
    FilePicker {
        id: importing
        objectName: "kit-in"
        platform: page.navigator.shell.platform
        filter: qsTr("Kits (*.json)")
        onPicked: files => page.kit.importFrom(files[0])
    }
    ConfirmSheet {
        id: removal
        title: qsTr("Remove it from the kit?")
        action: qsTr("Remove")
        onConfirmed: {
            if (page.kit.removeItem())
                editor.close();
        }
    }
    ConfirmSheet {
        id: joining
        title: qsTr("Give Egoland the squares of Equaland?")
        action: qsTr("Replace them")
        onConfirmed: page.kit.splitTracks(false)
    }
    ConfirmSheet {
        id: deletion
        title: qsTr("Delete “%1”?").arg(page.kit.name)
        action: qsTr("Delete this kit")
        onConfirmed: page.kit.remove()
    }
}
