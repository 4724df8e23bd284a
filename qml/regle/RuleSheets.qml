pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The ways to note a rule, typed or built; and the dictionary's comparison.
Item {
    id: sheets

    required property Table table
    readonly property regleView view: table.view
    property ruleView subject
    // Its blanks are the rule and its criteria.
    property offer stating
    readonly property string heading: Texts.joined([subject.name, subject.word], " · ")

    // A rule opens as it was noted, unless `build` asks for the builder.
    function askFor(rule: ruleView, offered: offer, build: bool) {
        subject = rule;
        stating = offered;
        if (view.adviser.language !== "" && (build || subject.criteria.built))
            (builder.get() as BuilderSheet).askFor(subject.seat, heading, subject.criteria);
        else
            type();
    }
    function compare() {
        (comparison.get() as CompareSheet).open();
    }
    function close() {
        for (const sheet of [typist, builder, comparison])
            sheet.close();
    }
    function type() {
        (typist.get() as TextSheet).ask(subject.text);
    }

    visible: false

    Lazy {
        id: typist

        TextSheet {
            title: sheets.heading
            label: qsTr("Rule")
            explanation: sheets.subject.notes
            advice: visible ? sheets.view.adviser.onRule(text, sheets.subject.word) : ""
            onSubmitted: text => {
                if (text.trim() === "" || text === sheets.subject.text || sheets.table.take(sheets.stating.given(text).skipped()))
                    sheets.close();
            }

            WideButton {
                objectName: "build-instead"
                visible: sheets.view.adviser.language !== "" && sheets.subject.text !== ""
                drawing: "regle/blocks"
                text: qsTr("Build it")
                onTapped: {
                    sheets.close();
                    sheets.askFor(sheets.subject, sheets.stating, true);
                }
            }
        }
    }
    Lazy {
        id: builder

        BuilderSheet {
            table: sheets.table
            onTypingWanted: sheets.type()
            onBuilt: (sentence, criteria) => {
                if (sheets.table.take(criteria.givenTo(sheets.stating.given(sentence))))
                    sheets.close();
            }
        }
    }
    Lazy {
        id: comparison

        CompareSheet {
            table: sheets.table
        }
    }
}
