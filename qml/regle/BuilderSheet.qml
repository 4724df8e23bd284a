pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Builds a rule by touch. The dictionary counts its words after every tap.
Sheet {
    id: sheet

    required property Table table
    required property ruleView subject
    required property Draft begun
    readonly property ruleCriteria criteria: begun.held ? subject.criteria.fromJson(begun.text) : subject.criteria
    // The criterion whose keys are out. On a phone they take the place of the others.
    property string editing: ""
    readonly property regleView view: table.view
    readonly property bool french: view.adviser.language === "fr"
    readonly property bool padAlone: Viewport.phone && editing !== ""
    property ruleDraft none
    readonly property ruleDraft draft: visible ? view.adviser.draft(subject.seat, criteria) : none
    readonly property string said: Viewport.phone ? draft.size + " · " + draft.sentence : draft.sentence

    signal built(string sentence, ruleCriteria criteria)
    signal typingWanted

    function ask() {
        editing = Viewport.phone ? "" : "length";
        open();
    }
    function padHeading(): string {
        switch (editing) {
        case "starts":
            return qsTr("Starts with");
        case "ends":
            return qsTr("Ends in");
        case "contains":
            return qsTr("Contains these letters in a row");
        case "lacks":
            return qsTr("Has none of these letters");
        case "vowels":
            return french ? qsTr("Vowels, Y included") : qsTr("Vowels, Y left out");
        }
        return qsTr("Number of letters");
    }

    preferredWidth: Theme.pageWidth
    // It keeps its size, so that no key moves under a finger.
    implicitHeight: Theme.touch * (Viewport.landscape ? 15 : 22)

    component Criterion: WideButton {
        required property string name
        property bool chosen: false

        objectName: "criterion-" + name
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Viewport.phone ? Theme.touch : Theme.touchLarge
        horizontalPadding: Theme.strokeBold
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        captionSize: Viewport.phone ? Theme.textFloor : Theme.textSmall
        kind: chosen ? Button.Brass : Button.Outline
        Accessible.checkable: true
        Accessible.checked: chosen
    }
    component Valued: Criterion {
        chosen: caption !== ""
        caption: sheet.criteria.caption(name)
        kind: chosen ? Button.Brass : sheet.editing.endsWith(name) ? Button.Ivory : Button.Outline
        onTapped: sheet.editing = name
    }
    component Toggle: Criterion {
        chosen: sheet.criteria.has(name)
        onTapped: sheet.begun.text = sheet.criteria.toggled(name).json()
    }

    GridBox {
        columns: !Viewport.phone && Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gapLarge
        columnSpacing: Theme.gapHuge

        GridBox {
            Box.alignment: Qt.AlignTop
            Box.preferredWidth: Theme.touch
            Box.fillHeight: false
            visible: !sheet.padAlone
            columns: Viewport.low ? 6 : 3
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            Valued {
                name: "length"
                text: qsTr("Length")
            }
            Valued {
                name: "starts"
                text: qsTr("Starts with")
            }
            Valued {
                name: "ends"
                text: qsTr("Ends in")
            }
            Valued {
                name: "contains"
                text: qsTr("Contains")
            }
            Valued {
                name: "lacks"
                text: qsTr("Lacks")
            }
            Valued {
                name: "vowels"
                text: qsTr("Vowels")
            }
            Toggle {
                name: "doubled"
                text: qsTr("Double letter")
            }
            Toggle {
                name: "same_ends"
                text: qsTr("Same letter")
                caption: qsTr("first and last")
            }
            Toggle {
                name: "palindrome"
                text: qsTr("Palindrome")
            }
            Toggle {
                name: "noun"
                text: qsTr("Noun")
            }
            Toggle {
                name: "verb"
                text: qsTr("Verb")
            }
            Toggle {
                name: "adjective"
                text: qsTr("Adjective")
            }
            Toggle {
                name: "adverb"
                text: qsTr("Adverb")
            }
            Toggle {
                name: "f"
                visible: sheet.french
                text: qsTr("Feminine")
            }
            Toggle {
                name: "m"
                visible: sheet.french
                text: qsTr("Masculine")
            }
            Toggle {
                name: "accents"
                visible: sheet.french
                text: qsTr("Accents")
                caption: chosen ? qsTr("count") : qsTr("are ignored")
            }
        }
        ColumnBox {
            Box.alignment: Qt.AlignTop
            Box.preferredWidth: Theme.touch
            Box.fillHeight: false
            visible: sheet.editing !== ""
            spacing: Theme.gapTiny

            Heading {
                visible: !Viewport.low
                text: sheet.padHeading()
            }
            CriteriaPad {
                criteria: sheet.criteria
                key: sheet.editing || "length"
                onWanted: changed => sheet.begun.text = changed.json()
                onKeyWanted: key => sheet.editing = key
                onFinished: {
                    if (Viewport.phone)
                        sheet.editing = "";
                }
            }
        }
    }

    summary: [
        Paragraph {
            text: !Viewport.phone || !sheet.draft.begun ? sheet.draft.brief : ""
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.feltSoftInk
        },
        Paragraph {
            objectName: "built-rule"
            text: sheet.draft.begun ? sheet.said : qsTr("Tap each thing that the rule asks of a word.")
            size: Viewport.phone ? Theme.textSmall : Theme.textTitle
            strong: sheet.draft.begun
        },
        Paragraph {
            objectName: "built-size"
            text: Viewport.phone ? "" : sheet.draft.size
            size: Theme.textLarge
            strong: true
            color: Theme.feltBrassInk
        },
        Repeater {
            model: Rows {
                source: sheet.draft.remarks
            }

            Remark {}
        }
    ]

    buttons: [
        WideButton {
            objectName: sheet.padAlone ? "more-criteria" : "type-instead"
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            text: sheet.padAlone ? qsTr("More criteria") : qsTr("Type it instead")
            onTapped: {
                if (sheet.padAlone) {
                    sheet.editing = "";
                } else {
                    sheet.close();
                    sheet.typingWanted();
                }
            }
        },
        WideButton {
            objectName: "save-built"
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            enabled: sheet.draft.begun
            kind: Button.Brass
            text: qsTr("Save")
            onTapped: sheet.built(sheet.draft.sentence, sheet.criteria)
        }
    ]
}
