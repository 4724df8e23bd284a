// The dictionary's advice, and the screens that give it.
#include "tests/support/budget.h"
#include "tests/support/suite.h"

#include "app/games/regle/dictionary/lexicons.h"
#include "core/regle/findings.h"
#include "core/regle/game.h"

using namespace croupier;
using namespace croupier::testing;

class RegleDictionaryTest : public QObject {
    Q_OBJECT

    // Ana has "cabane", Bo "bougie" and Chloé "baleine", in that order.
    static Session showdown(const QString& more = {}, const char* language = "fr") {
        Session session =
            played("regle", 3,
                   "pilot word=banane; propose 1 stake=1 word=cabane; propose 2 stake=2 word=bougie;"
                   "propose 3 stake=3 word=baleine; close_proposals; call 1; call 2;" +
                       more);
        session.header().preferences = {{"words", language}};
        return session;
    }
    static QString stated(int player, const QString& criteria) {
        return QString("state_rule %1 rule=built criteria={%2};").arg(player).arg(criteria);
    }
    // Small enough to count by eye.
    static QMap<Seat, regle::Findings> compared(const QString& rules) {
        static const words::Dictionary dictionary(words::Language::French, [](const QString& /*part*/) {
            return QByteArray("banane f\ncabane f\nbougie f\nbutane m\nbattre v\nlune f\nbal m\n");
        });
        const Session session = showdown(rules);
        return regle::compareRules(PositionOf<regle::Game>::from(session.position()).state(),
                                   words::Referee(dictionary));
    }
    static QString narrowest(const QString& rules) {
        QString seats;
        const QMap<Seat, regle::Findings> all = compared(rules);
        for (const Seat seat : all.keys())
            seats += all[seat].narrowest ? QString::number(seat.number) : QString();
        return seats;
    }
    static QString counted(const words::Criteria& criteria) {
        return QLocale().toString(qulonglong{regle::dictionaryFor("fr")->lexicon().select(criteria).size()}) +
               " words";
    }

private slots:
    void init() {
        if (regle::lexiconLanguages().size() < 2)
            QSKIP("This build lacks a dictionary");
    }
    void eachRuleIsTriedOnTheSeriesAndTheRivals() {
        const auto all = compared(stated(1, "'starts':'b'") + stated(2, "'length':6") +
                                  stated(3, "'starts':'ba','gender':'f'"));
        QCOMPARE(all[Seat{1}].missed, QStringList{"cabane"});
        QCOMPARE(all[Seat{1}].rivalsCovered, QStringList());
        QCOMPARE(all[Seat{2}].rivalsCovered, QStringList{"cabane"});
        QCOMPARE(all[Seat{2}].covered.size, 5);
        QCOMPARE(all[Seat{3}].doubts[words::Fit::Unknown], QStringList{"baleine"});
        QCOMPARE(all[Seat{3}].inside, (QList<Seat>{Seat{1}, Seat{2}}));
        QVERIFY(all[Seat{3}].holds() && all[Seat{3}].narrowest);
    }
    void theNarrowestRuleThatHoldsIsNamed() {
        const QString ane = stated(1, "'ends':'ane'");
        QCOMPARE(narrowest(ane), "");
        QCOMPARE(narrowest(ane + stated(2, "'starts':'b','gender':'f'")), "2");
        QCOMPARE(narrowest(ane + stated(2, "'starts':'b'")), "1");
        // Narrower, but it misses the pilot word.
        QCOMPARE(narrowest(ane + stated(2, "'starts':'bo'")), "1");
        // Narrower, but "butane" fits the rule that won the round before.
        const QString next =
            ane +
            "award 1; propose 2 stake=1 word=lune; propose 3 stake=2 word=butane; close_proposals; call 2;";
        QCOMPARE(narrowest(next + stated(2, "'ends':'ne'") + stated(3, "'ends':'ane'")), "2");
        // Three words each, and not the same three.
        QCOMPARE(narrowest(ane + stated(3, "'starts':'ba'")), "13");
        // The same two words of this list: one rule, whose owner spoke first.
        const QString same =
            stated(1, "'contains':'ba,n','ends':'e'") + stated(3, "'contains':'ba,e,n','lacks':'z'");
        QCOMPARE(compared(same)[Seat{3}].sameAs, QList<Seat>{Seat{1}});
        QCOMPARE(narrowest(same), "1");
    }

    void aShowdownIsSettledByTouch() {
        TestApp app;
        app.open(showdown());
        app.tapAll({"build-rule-2", "criterion-starts", "letter-b"});
        QCOMPARE(app.text("built-size"), counted({.starts = "b"}));
        app.tapAll({"criterion-ends", "letter-e"});
        QCOMPARE(app.text("built-rule"), "words that start with B and end in E");
        QCOMPARE(app.text("built-size"), counted({.starts = "b", .ends = "e"}));
        app.tap("save-built");
        app.tapAll({"build-rule-1", "number-6", "criterion-f", "criterion-ends", "letter-n", "letter-e",
                    "save-built"});
        app.tapAll({"build-rule-3", "criterion-starts", "letter-b"});
        QVERIFY(app.allText().contains("Covers the rival word “bougie”."));
        app.tap("save-built");

        QVERIFY(app.text("summary-1").endsWith("words · The narrowest."));
        QCOMPARE(app.text("summary-2"), counted({.starts = "b", .ends = "e"}));
        app.tap("compare");
        QVERIFY(app.allText("compared-2").contains("Lies inside the rule of Chloé."));
        QVERIFY(app.allText("compared-1").contains("Covers the series and “cabane”."));
        QVERIFY(!app.allText().contains("racine"));
        app.tap("examples");
        QVERIFY(app.allText("compared-1").contains("racine"));
        app.tapAll({"close-sheet", "compare"});
        QVERIFY(!app.allText().contains("racine"));
        app.tapAll({"close-sheet", "award-1"});

        const Session stored = app.stored();
        QCOMPARE(reportedByPlayer(stored, "chips"), "[28,16,16]");
        QCOMPARE(stored.entryJson(9)["criteria"], fields("length=6 ends=ne class=noun gender=f"));
        QCOMPARE(reported(stored, "rules"), "[,feminine nouns of 6 letters that end in NE]");
        app.shell().settings()->choose("language", "fr");
        QVERIFY(app.allText("series-1").contains("noms féminins de 6 lettres qui finissent par NE"));
    }
    void aSheetGoesWithItsRound() {
        TestApp app;
        app.open(showdown());
        app.tap("build-rule-2");
        app.table().submit(entry("award 1"));
        app.settle();
        QVERIFY(!app.shows("save-built"));
        app.tap("banco");
        app.table().undo();
        app.settle();
        QVERIFY(!app.shows("pick-1") && app.shows("award-1"));
    }
    void aRuleCanBeBuiltOnAPhone() {
        TestApp app({.size = {360, 640}});
        app.open(showdown());
        app.tapAll({"build-rule-3", "criterion-length", "bound-min_length", "number-6", "criterion-lacks",
                    "letter-c", "letter-o", "letter-z", "letter-z", "more-criteria", "criterion-doubled",
                    "criterion-doubled", "save-built"});
        QCOMPARE(app.stored().entryJson(8)["criteria"], fields("min_length=6 lacks=co"));
    }
    void aRewrittenRuleIsPlainTextAgain() {
        TestApp app;
        app.open(showdown(stated(1, "'ends':'ane'") + stated(2, "'starts':'b'")));
        app.tapAll({"rule-1", "type-instead"});
        app.enter(", and are sad");
        QVERIFY(app.text("rule-1").endsWith("sad") && !app.shows("summary-1"));
        app.tapAll({"log", "line-9", "form-rule"});
        app.enter(" by hand");
        app.tap("back");
        QVERIFY(app.text("rule-2").endsWith("by hand") && !app.shows("summary-2"));
    }
    void aWordThatFitsAnEarlierRuleIsFlaggedAndStillTaken() {
        TestApp app;
        app.open(showdown(stated(1, "'ends':'ane','gender':'f'") + "award 1"));
        for (const auto& [seat, word] : {std::pair{"seat-2", "butane"}, {"seat-3", "tisane"}}) {
            QVERIFY(!app.shows("word-flag"));
            app.tap(seat);
            app.enter(word);
        }
        QCOMPARE(app.text("word-flag"),
                 "“tisane” fits an earlier winning rule: feminine nouns that end in ANE.");
        app.tap("seat-1");
        app.enter("zlorpane");
        QVERIFY(app.text("word-flag").contains("“zlorpane” is not in the dictionary, and may fit"));
        QCOMPARE(app.text("word-1"), "zlorpane");
        app.tapAll({"close-proposals", "confirm"});
        QVERIFY(app.text("advice-3").contains("fits an earlier winning rule"));
        app.tapAll({"call-2", "call-3", "build-rule-1", "criterion-ends"});
        app.type("Nx");
        app.press(Qt::Key_Backspace);
        app.type("e");
        QCOMPARE(app.text("built-rule"), "words that end in NE");
        QVERIFY(
            app.allText().contains("Must cover: banane, cabane, zlorpane · Must not cover: butane, tisane"));
        QVERIFY(
            app.allText().contains("“zlorpane” is not in the dictionary, and was judged on its letters."));
    }
    void aBattleWordIsChecked() {
        const QList<std::pair<const char*, const char*>> cases{{"tisane", "fits the rule."},
                                                               {"tisa", "so far."},
                                                               {"butane", "does not fit the rule."},
                                                               {"zlorpane", "yours to judge: “zlorpane”."}};
        TestApp app({.size = {360, 640}});
        app.open(showdown(stated(1, "'ends':'ane','gender':'f'") + "battle"));
        app.tap("battle-word-field");
        app.showKeyboard(true);
        for (const auto& [word, verdict] : cases) {
            app.press(Qt::Key_A, Qt::ControlModifier);
            app.type(word);
            QVERIFY2(app.text("battle-check").endsWith(verdict), word);
            QVERIFY(sceneRect(app.item("battle-check")).bottom() <= sceneRect(app.item("battle-word")).top());
        }
    }
    void aCounterBancosRuleCanBeBuilt() {
        TestApp app;
        app.open(showdown("void_round; banco 1; counter_banco 2 word=tisane"));
        app.tapAll({"build-trial-rule", "number-5", "save-built"});
        QVERIFY(app.text("trial-summary").endsWith("Misses “banane” and “tisane”."));
        app.tapAll({"trial-rule", "number-6", "save-built", "counter-valid"});
        QVERIFY(app.allText("series-1").contains("words of 6 letters"));
    }
    void wordsAreInTheirOwnLanguageAndComplete() {
        TestApp app;
        app.open(played("regle", 3, "end"));
        app.tapAll({"back", "new-regle", "form-words-0", "start"});
        app.tap("draw-pilot");
        const QString drawn = app.text("pilot");
        QCOMPARE(regle::dictionaryFor("fr")->lexicon().judge({.wordClass = words::WordClass::Noun}, drawn),
                 words::Fit::Yes);
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("elep");
        within(1, app, {"word:éléphant"});
        app.tap("seat-2");
        app.type("hop");
        within(1, app, {"word:hôpital"});
        QCOMPARE(reported(app.stored(), "series"), "[éléphant]");
        QCOMPARE(app.text("word-2"), "hôpital");
    }
    void withoutADictionaryItIsOutOfSight() {
        TestApp app;
        app.open(showdown(stated(1, "'ends':'ane'"), "no_dictionary"));
        QVERIFY(!app.shows("build-rule-2") && !app.shows("summary-1") && !app.shows("compare"));
        QCOMPARE(app.text("rule-1"), "words that end in ANE");
        app.tapAll({"award-1", "seat-2"});
        app.type("tisa");
        QVERIFY(!app.shows("word:tisane"));
    }
};

CROUPIER_SUITE(RegleDictionaryTest)
#include "tst_regle_dictionary.moc"
