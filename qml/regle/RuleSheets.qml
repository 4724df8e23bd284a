pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The ways to note a rule, typed or built; and the dictionary's comparison.
Item {
    id: sheets

    required property Table table
    // Whose rule: {seat, name, word, rule, criteria}.
    property var subject: ({ seat: 0, name: "", word: "", rule: "", criteria: null })
    property string hint: ""
    // The counter-banco that holds the rule; 0 for a contender's.
    property int entry: 0
    readonly property var view: table.view
    readonly property string heading: Texts.joined([subject.name, subject.word], " · ")

    // A rule opens as it was noted, unless `build` asks for the builder.
    function askFor(whose: var, reminder: string, build: bool) {
        subject = { seat: whose.seat, name: whose.name, word: whose.word, rule: whose.rule, criteria: whose.criteria };
        hint = reminder;
        if (view.dictionary !== "" && (build || subject.criteria))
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
        (typist.get() as TextSheet).ask(subject.rule);
    }
    function save(rule: string, criteria: var): bool {
        const fields = { rule: rule, criteria: criteria };
        return entry === 0 ? table.submit({ do: "state_rule", player: subject.seat }, fields) : table.amend(entry, fields);
    }

    visible: false

    Lazy {
        id: typist

        TextSheet {
            title: sheets.heading
            label: qsTr("Rule")
            explanation: sheets.hint
            advice: visible ? sheets.table.ask({ rule: text, word: sheets.subject.word }) : ""
            onSubmitted: text => {
                if (text.trim() === "" || text === sheets.subject.rule || sheets.save(text, null))
                    sheets.close();
            }
        }
    }
    Lazy {
        id: builder

        BuilderSheet {
            table: sheets.table
            onTypingWanted: sheets.type()
            onBuilt: (sentence, criteria) => {
                if (sheets.save(sentence, criteria))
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
