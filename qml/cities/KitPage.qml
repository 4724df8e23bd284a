pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property KitEditor kit

    function edit(title: string, removable: bool) {
        editor.title = title;
        editor.removable = removable;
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
            Layout.fillWidth: true
            spacing: Theme.gap

            Repeater {
                model: Rows {
                    source: page.kit.kits
                }

                Choice {
                    required property int index
                    required property string name
                    required property string title

                    objectName: "kit-" + index
                    text: title
                    selected: name === page.kit.name
                    onTapped: page.kit.use(name)
                }
            }
        }
        Paragraph {
            text: page.kit.name === "" ? qsTr("This kit is our own design. Changing anything makes a copy, which is kept for next time.") : qsTr("Changes are kept for next time. Games that have begun keep the kit that they began with.")
            color: Theme.feltSoftInk
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.gap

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
                objectName: "kit-delete"
                visible: page.kit.name !== ""
                text: qsTr("Delete this kit")
                onTapped: deletion.open()
            }
        }
        Heading {
            text: qsTr("Policy cards")
        }
        KitList {
            objectName: "policies"
            items: page.kit.cards
            addText: qsTr("Add a card")
            onChosen: index => {
                page.kit.editItem("policies", index);
                page.edit(qsTr("Card"), index < items.length);
            }
        }
    }

    Sheet {
        id: editor

        property bool removable: false

        function save() {
            Keyboard.commit();
            if (page.kit.commit())
                close();
        }

        preferredWidth: Theme.readingWidth

        buttons: [
            WideButton {
                objectName: "remove-item"
                visible: editor.removable
                text: qsTr("Remove")
                onTapped: {
                    if (page.kit.removeItem())
                        editor.close();
                }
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
    ConfirmSheet {
        id: deletion
        title: qsTr("Delete “%1”?").arg(page.kit.name)
        action: qsTr("Delete this kit")
        onConfirmed: page.kit.remove()
    }
}
