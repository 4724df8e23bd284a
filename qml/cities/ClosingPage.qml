pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The figures of a game that was played on paper. One tap starts a keypad that goes through them all.
Page {
    id: page

    required property Table table

    function enter(last: bool) {
        if (form.enter(last))
            navigator.back();
    }

    objectName: "closing-page"
    overline: table?.title ?? ""
    title: qsTr("Closing sheet")

    tools: Button {
        objectName: "print-sheet"
        kind: Button.Bare
        iconOnly: Viewport.narrow
        drawing: "export"
        text: qsTr("Print…")
        onTapped: picker.askToSave(qsTr("closing-sheet") + ".pdf")
    }

    component Cell: WideButton {
        required property closingFigure view

        objectName: "sheet-" + view.name
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Math.max(implicitHeight, Theme.touch)
        horizontalPadding: Theme.gapTiny
        kind: view.digits === "" ? Button.Ivory : Button.Outline
        text: view.digits === "" ? "?" : Numbers.whole(Number(view.digits), Numbers.language)
        caption: view.label
        captionSize: Theme.textFloor
        Accessible.description: view.question
        onTapped: typing.ask(view.key)
    }

    ClosingForm {
        id: form
        table: page.table
    }
    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        spacing: Theme.gap

        Scroller {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            maximumWidth: Theme.readingWidth
            spacing: Theme.gapTiny

            Paragraph {
                text: qsTr("Tap the first figure, and the keypad goes through all but the debts. What you leave out stays unknown.")
                color: Theme.feltSoftInk
            }
            Repeater {
                model: Rows {
                    source: form.lines
                }

                GridBox {
                    id: line

                    required property int index
                    required property closingLine view

                    columns: Viewport.narrow ? 3 : 4
                    rowSpacing: 0
                    columnSpacing: Theme.gapTiny

                    RowBox {
                        Box.columnSpan: Viewport.narrow ? 3 : 1
                        Box.preferredWidth: Theme.touch * 3
                        spacing: Theme.gap

                        Pawn {
                            seat: line.view.seat
                            blue: line.view.blue
                            size: Theme.iconLarge
                        }
                        Label {
                            Box.fillWidth: true
                            text: line.view.name
                            strong: true
                            mayElide: true
                        }
                        Button {
                            objectName: "sheet-city-" + line.view.seat
                            kind: Button.Bare
                            drawing: "swap"
                            text: line.view.city
                            onTapped: form.changeCity(line.index)
                        }
                    }
                    Repeater {
                        model: Rows {
                            source: line.view.figures
                        }

                        Cell {}
                    }
                }
            }
            Repeater {
                model: Rows {
                    source: form.towns
                }

                ColumnBox {
                    id: town

                    required property int index
                    required property closingTown view

                    Box.topMargin: Theme.gap
                    spacing: Theme.gapTiny

                    RowBox {
                        Paragraph {
                            text: qsTr("What %1 bought").arg(town.view.name)
                            size: Theme.textLarge
                            strong: true
                        }
                        Cell {
                            Box.fillWidth: false
                            Box.preferredWidth: Theme.touch * 3
                            view: town.view.funds
                        }
                    }
                    Flow {
                        Box.fillWidth: true
                        spacing: Theme.gapTiny

                        Repeater {
                            model: Rows {
                                source: town.view.cards
                            }

                            Choice {
                                required property pick view

                                objectName: "bought-" + town.view.letter + "-" + view.value
                                selected: view.selected
                                text: view.name
                                Accessible.role: Accessible.CheckBox
                                onTapped: form.toggleCard(town.index, view.value)
                            }
                        }
                    }
                }
            }
        }
        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            WideButton {
                objectName: "carry-over"
                visible: !page.table?.finished
                text: qsTr("Carry over")
                onTapped: page.enter(false)
            }
            WideButton {
                objectName: "enter-sheet"
                kind: Button.Brass
                text: page.table?.finished ? qsTr("Save") : qsTr("End the game")
                caption: form.repeatsTheLast ? qsTr("With the last sheet’s figures") : ""
                onTapped: page.enter(true)
            }
        }
    }
    Sheet {
        id: typing

        property closingFigure figure

        function ask(key: int) {
            const next = form.figure(key);
            if (next.name === "") {
                close();
                return;
            }
            figure = next;
            keypad.reset(figure.digits);
            open();
            keypad.forceActiveFocus();
        }
        function settle(digits: string) {
            form.fill(figure.key, digits);
            ask(form.after(figure.key));
        }

        title: figure.question
        preferredWidth: Viewport.low ? Theme.sheetWidth : Theme.touch * 8

        buttons: [
            WideButton {
                objectName: "not-known"
                text: qsTr("Not known")
                onTapped: typing.settle("")
            },
            WideButton {
                objectName: "keypad-ok"
                kind: Button.Brass
                enabled: keypad.valid
                text: qsTr("Next")
                onTapped: typing.settle(keypad.digits)
            }
        ]

        KeypadDisplay {
            keypad: keypad
        }
        Keypad {
            id: keypad
            max: form.mostEms
            onSubmitted: {
                if (valid)
                    typing.settle(digits);
            }
        }
    }
    FilePicker {
        id: picker
        platform: page.navigator.shell.platform
        onPicked: files => form.printTo(files[0], page.navigator.shell.jobs)
    }
}
