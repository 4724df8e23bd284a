pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The ways to note a rule, typed or built; and the dictionary's comparison.
Item {
    id: sheets

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    property int seat: 1
    readonly property bool onTrial: view.trial.seat === seat
    readonly property ruleView subject: Array.from(view.contest).find(tile => !onTrial && tile.seat === seat)?.rule ?? view.trial
    // Its blanks are the rule and its criteria.
    readonly property offer stating: onTrial ? offers.trialRule : offers.of(seat).stateRule
    readonly property string heading: Texts.joined([subject.name, subject.word], " · ")

    // A rule opens as it was noted, unless `build` asks for the builder.
    function askFor(player: int, build: bool) {
        seat = player;
        if (view.adviser.language !== "" && (build || subject.criteria.built))
            (builder.get() as BuilderSheet).ask();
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
    function readingOf(text: string): string {
        const reading = view.adviser.readingOf(text);
        return reading === "" ? "" : qsTr("Understood as: %1").arg(reading);
    }
    // The players speak in turn, so a first rule leads on to the next one.
    function note(text: string) {
        const inTurn = subject.text === "";
        if (text.trim() === "" || text === subject.text) {
            close();
        } else if (table.take(stating.given(text).skipped())) {
            if (inTurn && view.nextToState > 0)
                askFor(view.nextToState, false);
            else
                close();
        }
    }
    function type() {
        (typist.get() as TextSheet).ask(subject.text);
    }

    component Begun: Draft {
        among: sheets.table.drafts
        about: `${sheets.view.series.length} ${sheets.subject.word} ${sheets.subject.entry} ${sheets.subject.text}`
    }

    visible: false

    Lazy {
        id: typist

        TextSheet {
            title: sheets.heading
            label: qsTr("Rule")
            draft: Begun { name: "rule-" + sheets.seat }
            explanation: Texts.joined([visible ? sheets.readingOf(text) : "", sheets.subject.notes], "\n")
            advice: visible ? sheets.view.adviser.onRule(text, sheets.subject.word) : ""
            onSubmitted: text => sheets.note(text)

            WideButton {
                objectName: "build-instead"
                visible: sheets.view.adviser.language !== "" && sheets.subject.text !== ""
                drawing: "regle/blocks"
                text: qsTr("Build it")
                onTapped: {
                    sheets.close();
                    sheets.askFor(sheets.seat, true);
                }
            }
        }
    }
    Lazy {
        id: builder

        BuilderSheet {
            table: sheets.table
            title: sheets.heading
            subject: sheets.subject
            begun: Begun { name: "criteria-" + sheets.seat }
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
