pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Builds a rule by touch. The dictionary counts its words after every tap.
Sheet {
    id: sheet

    required property Table table
    property int seat: 0
    property var criteria: ({})
    // The criterion whose keys are out. On a phone they take the place of the others.
    property string editing: ""
    readonly property var view: table.view
    readonly property bool french: view.dictionary === "fr"
    readonly property bool padAlone: Viewport.phone && editing !== ""
    readonly property var draft: (visible && view ? table.ask({ draft: criteria, seat: seat }) : null) ?? { blank: true, brief: "", sentence: "", size: "", lines: [] }

    signal built(string sentence, var criteria)
    signal typingWanted

    function askFor(player: int, heading: string, earlier: var) {
        seat = player;
        title = heading;
        criteria = earlier ?? {};
        editing = Viewport.phone ? "" : "length";
        open();
    }
    function change(changes: var) {
        criteria = JSON.parse(JSON.stringify(Object.assign({}, criteria, changes)));
    }
    // A gender is a noun's or an adjective's.
    function pickClass(name: string) {
        const next = criteria.class === name ? undefined : name;
        change({ class: next, gender: next === "noun" || next === "adjective" ? criteria.gender : undefined });
    }
    function pickGender(name: string) {
        change({ gender: criteria.gender === name ? undefined : name, class: criteria.class === "adjective" ? "adjective" : "noun" });
    }

    preferredWidth: Theme.pageWidth
    // It keeps its size, so that no key moves under a finger.
    implicitHeight: Theme.touch * (Viewport.landscape ? 15 : 22)

    component Criterion: WideButton {
        required property string name
        property bool chosen: false

        objectName: "criterion-" + name
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Viewport.phone ? Theme.touch : Theme.touchLarge
        horizontalPadding: Theme.strokeBold
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        captionSize: Viewport.phone ? Theme.textFloor : Theme.textSmall
        kind: chosen ? Button.Brass : Button.Outline
        Accessible.checkable: true
        Accessible.checked: chosen
    }
    component Valued: Criterion {
        property string value: String(sheet.criteria[name] ?? "").toUpperCase()

        chosen: value !== ""
        caption: value.length > 8 ? value.slice(0, 7) + "…" : value
        kind: chosen ? Button.Brass : sheet.editing.endsWith(name) ? Button.Ivory : Button.Outline
        onTapped: sheet.editing = name
    }
    component Toggle: Criterion {
        chosen: sheet.criteria[name] ?? false
        onTapped: sheet.change({ [name]: !chosen || undefined })
    }
    component OfClass: Criterion {
        chosen: sheet.criteria.class === name
        onTapped: sheet.pickClass(name)
    }
    component OfGender: Criterion {
        visible: sheet.french
        chosen: sheet.criteria.gender === name
        onTapped: sheet.pickGender(name)
    }

    GridLayout {
        columns: !Viewport.phone && Viewport.landscape ? 2 : 1
        rowSpacing: Theme.gapLarge
        columnSpacing: Theme.gapHuge

        GridLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.touch
            Layout.fillHeight: false
            visible: !sheet.padAlone
            columns: Viewport.low ? 6 : 3
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            Valued {
                name: "length"
                value: Texts.joined([sheet.criteria.length ?? "", sheet.criteria.min_length ? "≥ " + sheet.criteria.min_length : "", sheet.criteria.max_length ? "≤ " + sheet.criteria.max_length : ""], " ")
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
            OfClass {
                name: "noun"
                text: qsTr("Noun")
            }
            OfClass {
                name: "verb"
                text: qsTr("Verb")
            }
            OfClass {
                name: "adjective"
                text: qsTr("Adjective")
            }
            OfClass {
                name: "adverb"
                text: qsTr("Adverb")
            }
            OfGender {
                name: "f"
                text: qsTr("Feminine")
            }
            OfGender {
                name: "m"
                text: qsTr("Masculine")
            }
            Toggle {
                name: "accents"
                visible: sheet.french
                text: qsTr("Accents")
                caption: chosen ? qsTr("count") : qsTr("are ignored")
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.touch
            Layout.fillHeight: false
            visible: sheet.editing !== ""
            spacing: Theme.gapTiny

            Heading {
                visible: !Viewport.low
                text: ({ starts: qsTr("Starts with"), ends: qsTr("Ends in"), contains: qsTr("Contains these letters in a row"), lacks: qsTr("Has none of these letters"), vowels: sheet.french ? qsTr("Vowels, Y included") : qsTr("Vowels, Y left out") })[sheet.editing] ?? qsTr("Number of letters")
            }
            CriteriaPad {
                criteria: sheet.criteria
                key: sheet.editing || "length"
                onWanted: changes => sheet.change(changes)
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
            text: !Viewport.phone || sheet.draft.blank ? sheet.draft.brief : ""
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.feltSoftInk
        },
        Paragraph {
            objectName: "built-rule"
            text: sheet.draft.blank ? qsTr("Tap each thing that the rule asks of a word.") : Viewport.phone ? sheet.draft.size + " · " + sheet.draft.sentence : sheet.draft.sentence
            size: Viewport.phone ? Theme.textSmall : Theme.textTitle
            strong: !sheet.draft.blank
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
                source: sheet.draft.lines
            }

            Finding {
                required tone
                required words
            }
        }
    ]

    buttons: [
        WideButton {
            objectName: sheet.padAlone ? "more-criteria" : "type-instead"
            Layout.preferredWidth: Theme.touch
            Layout.preferredHeight: Theme.touch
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
            Layout.preferredWidth: Theme.touch
            Layout.preferredHeight: Theme.touch
            enabled: !sheet.draft.blank
            kind: Button.Brass
            text: qsTr("Save")
            onTapped: sheet.built(sheet.draft.sentence, sheet.criteria)
        }
    ]
}
