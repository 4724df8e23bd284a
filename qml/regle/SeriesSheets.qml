pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The series as a list, as a picture, and as the app would have played it.
Item {
    id: sheets

    required property Table table
    required property Shell shell
    readonly property regleView view: table.view
    readonly property bool mayLookBack: view.adviser.mayLookBack

    function showSeries() {
        (list.get() as Sheet).open();
    }
    function showMissed() {
        (missed.get() as Sheet).open();
    }
    function savePicture() {
        picker.askToSave(SeriesPicture.fileName(table));
    }

    visible: false
    // A phone can open the bids under it.
    onMayLookBackChanged: missed.close()

    FilePicker {
        id: picker
        objectName: "picture"
        platform: sheets.shell.platform
        onPicked: files => SeriesPicture.save(sheets.table, files[0], sheets.shell.jobs)
    }
    Lazy {
        id: list

        Sheet {
            id: sheet
            title: qsTr("The series")

            Repeater {
                model: Rows {
                    source: sheet.visible ? sheets.view.series : []
                }

                WideButton {
                    required property int index
                    required property seriesView view

                    objectName: "listed-word-" + index
                    kind: view.pilot ? Button.Brass : Button.Ivory
                    informs: true
                    mayElide: true
                    size: Theme.textLarge
                    text: view.word
                    caption: Texts.joined([view.rule, view.origin], " · ")
                    onTapped: {
                        sheet.close();
                        sheets.table.editor.correct(view.entry, "word");
                    }
                }
            }
        }
    }
    Lazy {
        id: missed

        Sheet {
            id: findings
            title: qsTr("What did we miss?")

            Paragraph {
                text: qsTr("The narrowest rules that the app finds for the whole series:")
                color: Theme.feltSoftInk
            }
            Repeater {
                model: Rows {
                    source: findings.visible ? sheets.view.adviser.missed() : []
                }

                ColumnBox {
                    id: found

                    required property comparedRule view

                    Box.fillHeight: false
                    spacing: 0

                    Paragraph {
                        text: found.view.rule
                        size: Viewport.phone ? Theme.textBody : Theme.textLarge
                        strong: true
                    }
                    Paragraph {
                        text: found.view.size
                        color: Theme.feltBrassInk
                    }
                }
            }
            Note {
                objectName: "extension"
                text: findings.visible ? sheets.view.adviser.extension() : ""
                drawing: "book"
                color: Theme.feltInk
            }
        }
    }
}
