// How the table checks the rules that are typed, and what else the dictionary tells it.
#include "tests/support/budget.h"
#include "tests/support/suite.h"

#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/series_picture.h"

using namespace croupier;
using namespace croupier::testing;

class RegleTypedRulesTest : public QObject {
    Q_OBJECT

    // Entries 1 to 5. Ana has "cheval", and Bo "chien".
    static Session showdown(const QString& more) {
        Session session =
            played("regle", 3,
                   "pilot word=chat; propose 1 stake=1 word=cheval; propose 2 stake=2 word=chien;"
                   "close_proposals; call 1;" +
                       more);
        session.header().preferences = {{"words", "fr"}};
        return session;
    }

private slots:
    void init() {
        if (regle::lexiconLanguages().size() < 2)
            QSKIP("This build lacks a dictionary");
    }
    void aTypedWinnerIsCheckedAtOnce() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule="mots qui commencent par C"; award 1)"));
        QCOMPARE(app.text("dismiss-6"), "Checked as: words that start with C");
        app.tap("seat-2");
        app.enter("chanter");
        QCOMPARE(app.text("word-flag"), "“chanter” fits an earlier winning rule: words that start with C.");
        within(1, app, {"dismiss-6"});
        QVERIFY(!app.allText().contains("fits an earlier"));
        app.tap("check-6");
        QVERIFY(app.allText().contains("fits an earlier"));
    }
    void anAnagramCannotFollowAnagrams() {
        TestApp app;
        Session session = played(
            "regle", 3,
            "pilot word=orange; propose 1 stake=1 word=organe; propose 2 stake=2 word=citron; close_proposals;"
            "call 1; state_rule 1 rule=anagrammes; award 1; propose 2 stake=1 word=onagre");
        session.header().preferences = {{"words", "fr"}};
        app.open(session);
        QCOMPARE(app.text("word-flag"),
                 "“onagre” fits an earlier winning rule: words that are anagrams of one another.");
    }
    void aRuleThatIsNotUnderstoodIsTheCroupiersOnAPhoneToo() {
        TestApp app({.size = {360, 640}});
        app.open(showdown("state_rule 1 rule=câlins; award 1"));
        app.tap("forbidden");
        QVERIFY(app.allText().contains("câlins\nYours to judge"));
        QVERIFY(!app.shows("dismiss-6"));
    }
    void compareKeepsSuchARuleInSight() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule=câlins; state_rule 2 rule=built criteria={'max_length':5})"));
        app.tap("compare");
        QVERIFY(app.allText("compared-1").contains("câlins\nNot counted"));
        QVERIFY(!app.allText("compared-2").contains("The narrowest."));
    }
    void oneCategoryLiesInsideAnother() {
        TestApp app;
        app.open(showdown("state_rule 1 rule=mammifères; state_rule 2 rule=animaux"));
        app.tap("compare");
        QVERIFY(app.allText("compared-1").contains("at least "));
        QVERIFY(app.allText("compared-1").contains("Lies inside the rule of Bo."));
        QVERIFY(app.allText("compared-2").contains("Covers the rival word “cheval”"));
    }
    void aListOfUnknownSizeIsNeverCalledTheNarrowest() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule=mammifères; state_rule 2 rule="au plus 5 lettres")"));
        QVERIFY(!app.text("summary-1").isEmpty() && !app.allText().contains("The narrowest."));
    }
    void aWordIsAddedToAListAndKept() {
        TestApp app;
        const Session first = showdown("state_rule 1 rule=félins");
        app.open(first);
        QVERIFY(app.text("summary-1").endsWith("Not in our list, so yours to judge: “cheval”."));
        app.tapAll({"add-word", "compare"});
        QVERIFY(app.allText("compared-1").contains("Covers the series and “cheval”."));
        app.restart();
        app.open(showdown("state_rule 1 rule=félins"));
        QVERIFY(!app.text("summary-1").contains("Not in our list"));
        app.tap("look-up");
        app.type("cheval");
        app.tap("remove-word");
        QVERIFY(app.allText().contains("“cheval” is not in our list: felines."));
    }
    void aShowdownTakesATapAndTheRules() {
        TestApp app;
        app.open(showdown({}));
        app.tap("rule-2");
        app.type("canidés");
        QVERIFY(app.allText().contains("Understood as: canines"));
        app.enter({});
        app.enter("commence par ch");
        QCOMPARE(app.text("rule-1"), "commence par ch");
        within(1, app, {"award-1"});
        QCOMPARE(app.text("series-1"), "cheval");
    }
    void theWholeSeriesStaysInSight() {
        QString script = "pilot word=printemps;";
        for (int round = 1; round <= 14; ++round)
            script += QString("propose 1 stake=1 word=hirondelle%1; close_proposals;").arg(round);
        TestApp app;
        app.open(played("regle", 3, script));
        QVERIFY(app.text("whole-series").startsWith("printemps · ") &&
                app.text("whole-series").endsWith("hirondelle14"));
        app.tapAll({"whole-series", "listed-word-0"});
        QVERIFY(app.allText().contains("printemps") && app.shows("form-word"));
    }
    void whatWasMissedIsToldOnlyBetweenBids() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule="commence par ch"; award 1)"));
        app.tap("missed");
        QVERIFY(app.allText().contains(" CH") && app.allText().contains("at least "));
        QCOMPARE(app.text("extension"), "A word could still extend the series.");
        app.table().submit(entry("propose 2 stake=1 word=lapin"));
        app.settle();
        QVERIFY(!app.shows("extension") && !app.shows("missed"));
        app.table().submit(entry("void_round"));
        app.table().submit(entry("banco 2"));
        app.tap("missed-at-banco");
        QVERIFY(app.text("extension").contains("” could still extend the series: ") &&
                !app.text("extension").startsWith("“ch"));
    }
    void noWordExtendsASeriesOnceEveryWordHasWon() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule="au moins 1 lettre"; award 1; banco 2)"));
        app.tap("missed-at-banco");
        QCOMPARE(app.text("extension"), "The app finds no word that could extend the series.");
    }
    void theReviewSetsEachRuleBesideTheBest() {
        TestApp app;
        const Session session = showdown(R"(state_rule 1 rule=animaux; award 1; end)");
        const QStringList row = moduleOf(session).reports.report(session).last().grid.rows.first();
        QVERIFY(row[0] == "cheval" && row[1].startsWith("animaux (at least ") && row[2].contains(" CH"));
    }
    void theSeriesIsSavedAsAPicture() {
        TestApp app;
        const Session session = showdown(R"(state_rule 1 rule=animaux; award 1; end)");
        app.open(session);
        const QTemporaryDir folder;
        app.tap("save-picture");
        app.pickFiles({folder.filePath("series.png")});
        const QImage picture(folder.filePath("series.png"));
        QCOMPARE(picture.width(), 1080);
        QVERIFY(picture.height() > regle::pictureOf(showdown("end")).height());
    }
    void aTypedRuleCanStillBeBuilt() {
        TestApp app;
        app.open(showdown("state_rule 1 rule=courts"));
        app.tapAll({"rule-1", "build-instead", "criterion-starts"});
        app.type("c");
        app.tap("save-built");
        QCOMPARE(app.text("rule-1"), "words that start with C");
    }
    void theWinningRulesStayInReachAtAShowdown() {
        TestApp app;
        app.open(showdown("state_rule 1 rule=câlins; award 1; propose 1 stake=1 word=a;"
                          "propose 2 stake=2 word=b; close_proposals; call 1"));
        app.tap("forbidden");
        QVERIFY(app.allText().contains("câlins\nYours to judge"));
    }
    void noWordIsCalledUnknownInARecordThatNamesNoLanguage() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=banane; propose 1 stake=1 word=cabane"));
        QVERIFY(!app.allText().contains("unknown word"));
    }
    void theBuilderDoesNotTickARuleThatCitesAWord() {
        TestApp app;
        app.open(showdown({}));
        app.tapAll({"build-rule-1", "criterion-starts"});
        app.type("ch");
        QVERIFY(app.allText().contains("Covers the series and"));
        app.type("at");
        const QString builder = app.allText();
        app.tap("save-built");
        QVERIFY(!app.text("advice-1").isEmpty() && builder.contains(app.text("advice-1")));
    }
    void anUnknownWordIsMarkedAndAnyCanBeLookedUp() {
        TestApp app;
        app.open(showdown("void_round; propose 1 stake=1 word=chta; propose 2 stake=2 word=autrice"));
        QVERIFY(app.allText("seat-1").contains("unknown word"));
        QVERIFY(!app.allText("seat-2").contains("unknown word"));
        const qsizetype entries = app.stored().size();
        app.tap("look-up");
        app.type("doctoress");
        QVERIFY(app.allText().contains("“doctoress” is not in the dictionary"));
        app.type("e");
        QVERIFY(app.allText().contains("“doctoresse” is in the dictionary") &&
                app.allText().contains("feminine noun"));
        QVERIFY(app.allText().contains("10 letters, 4 vowels"));
        QCOMPARE(app.stored().size(), entries);
    }
    void aWordIsLookedUpWithItsAccents() {
        TestApp app;
        app.open(showdown({}));
        app.tap("look-up");
        app.type("elephant");
        QVERIFY(app.allText().contains("“éléphant” is in the dictionary"));
    }
    void aLookUpGivesMeaningSoundsListsAndSpellings() {
        TestApp app;
        app.open(showdown({}));
        app.tap("look-up");
        app.type("oranje");
        QVERIFY(app.allText().contains("Close spellings: orange"));
        app.tap("close-sheet");
        app.tap("look-up");
        app.type("orange");
        for (const char* told :
             {"Fruit de l’oranger", "ʁɑ̃ʒ/ · 2 syllables, or 3 for some speakers", "citrus fruits"})
            QVERIFY2(app.allText().contains(told), told);
    }
    void aBattleOffersNoCompletion() {
        TestApp app;
        app.open(showdown("battle"));
        app.tap("battle-word-field");
        app.type("elep");
        QVERIFY(!app.allText().contains("éléphant"));
    }
};

CROUPIER_SUITE(RegleTypedRulesTest)
#include "tst_regle_typed_rules.moc"
