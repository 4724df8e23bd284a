// Rules that are typed: which of them the dictionary can read, and how the table offers to check them.
#include "tests/support/budget.h"
#include "tests/support/main.h"

#include "app/regle/dictionary/lexicons.h"
#include "app/regle/dictionary/rule_text.h"
#include "core/words/rule_reader.h"

using namespace croupier;
using namespace croupier::testing;

class RegleTypedRulesTest : public QObject {
    Q_OBJECT

    static words::Criteria criteriaIn(const QString& text) {
        words::Criteria criteria;
        if (json::Object<words::Criteria>::errorReading(fields(text), criteria))
            throw std::runtime_error("These are no criteria");
        return criteria;
    }
    static QString understood(const QString& typed) {
        const words::CriteriaPtr criteria = words::readRule(typed);
        return criteria ? regle::sentenceOf(*criteria) : QString();
    }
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
    void aPlainRuleIsRead_data() {
        QTest::addColumn<QString>("meant");
        const QList<std::pair<const char*, const char*>> cases{
            {"mots qui commencent par C", "starts=c"},
            {"Commence par un c.", "starts=c"},
            {"MOTS QUI COMMENCENT PAR CH", "starts=ch"},
            {"les mots commençant par « ch »", "starts=ch"},
            {"mots qui commencent par a", "starts=a"},
            {"words starting with the letter a", "starts=a"},
            {"words that begin with an A", "starts=a"},
            {"noms féminins de six lettres", "class=noun gender=f length=6"},
            {"noms feminins en 6 lettres", "class=noun gender=f length=6"},
            {"six-letter nouns", "class=noun length=6"},
            {"verbes en -er", "class=verb ends=er"},
            {"mots qui se terminent par tion", "ends=tion"},
            {"words ending in 'ing'", "ends=ing"},
            {"mots de plus de 5 lettres", "min_length=6"},
            {"words of fewer than five letters", "max_length=4"},
            {"mots de 4 à 6 lettres", "min_length=4 max_length=6"},
            {"ça finit en -ette", "ends=ette"},
            {"ça commence par un C", "starts=c"},
            {"noms communs", "class=noun"},
            {"pas de Z", "lacks=z"},
            {"il y a un E dedans", "contains=e"},
            {"il n’y a pas de E", "lacks=e"},
            {"it starts with B", "starts=b"},
            {"mots sans e", "lacks=e"},
            {"mots sans a e", "lacks=ae"},
            {"words without a t", "lacks=t"},
            {"words without a, e or i", "lacks=aei"},
            {"mots qui n’ont ni a ni e", "lacks=ae"},
            {"mots avec un T et un A", "contains=t,a"},
            {"mots avec deux voyelles", "vowels=2"},
            {"words with a double letter", "doubled=true"},
            {"mots qui commencent et finissent par la même lettre", "same_ends=true"},
            {"mots qui finissent par É", "ends=é accents=true"}};
        for (const auto& [typed, meant] : cases)
            QTest::newRow(typed) << meant;
    }
    void aPlainRuleIsRead() {
        QFETCH(const QString, meant);
        QCOMPARE(understood(QTest::currentDataTag()), regle::sentenceOf(criteriaIn(meant)));
    }
    void anyOtherIsLeftToTheCroupier() {
        for (const char* typed :
             {"", "mots", "animaux", "animaux qui commencent par C", "mots qui ne commencent pas par C",
              "mots qui commencent par C ou par D", "words that start with a vowel",
              "words that do not end in E", "mots qui commencent par une consonne", "mots de deux syllabes",
              "noms de fleurs", "noms propres", "noms et verbes", "mots de 4 lettres et de 5 lettres",
              "mots qui contiennent deux A", "mots qui finissent par le son o", "words with a meaning",
              "mots de 9999999999 lettres"})
            QVERIFY2(understood(typed).isEmpty(), typed);
    }
    void whatTheBuilderWritesIsReadBack() {
        TestApp app;
        for (const char* language : {"en", "fr"}) {
            app.shell().settings()->choose("language", language);
            for (const char* built :
                 {"starts=a", "length=1", "min_length=3 ends=an", "max_length=7 class=adverb", "contains=a",
                  "min_length=3 max_length=9 lacks=a", "contains=ou,a,et", "lacks=aez vowels=1", "vowels=0",
                  "class=adjective gender=m doubled=true", "same_ends=true palindrome=true class=verb",
                  "gender=f starts=de ends=le contains=un lacks=z", "starts=é accents=true"}) {
                const QString sentence = regle::sentenceOf(criteriaIn(built));
                QCOMPARE(understood(sentence), sentence);
            }
        }
    }

    void aTypedWinnerIsCheckedAfterOneTap() {
        TestApp app;
        app.open(showdown(R"(state_rule 1 rule="mots qui commencent par C"; award 1)"));
        QVERIFY(app.text("as-built-6").endsWith("words that start with C"));
        within(1, app, {"as-built-6"});
        QVERIFY(app.allText("reminder").contains("Checked by the dictionary"));
        app.tap("seat-2");
        app.enter("chanter");
        QCOMPARE(app.text("word-flag"), "“chanter” fits an earlier winning rule: words that start with C.");
    }
    void aRuleOfMeaningIsTheCroupiersOnAPhoneToo() {
        TestApp app({.size = {360, 640}});
        app.open(showdown("state_rule 1 rule=animaux; award 1"));
        app.tap("forbidden");
        QVERIFY(app.allText().contains("animaux\nYours to judge"));
        QVERIFY(!app.shows("as-built-6"));
    }
    void compareKeepsATypedRuleInSight() {
        TestApp app;
        app.open(
            showdown(R"(state_rule 1 rule=mammifères; state_rule 2 rule=built criteria={'max_length':5})"));
        app.tap("compare");
        QVERIFY(app.allText("compared-1").contains("mammifères\nNot counted"));
        QVERIFY(!app.allText("compared-2").contains("The narrowest."));
    }
    void compareOffersToCountATypedRule() {
        TestApp app;
        app.open(showdown(
            R"(state_rule 1 rule="mots de six lettres"; state_rule 2 rule=built criteria={'max_length':5})"));
        app.tapAll({"compare", "count-1"});
        QVERIFY(app.allText("compared-1").contains("Misses “chat”"));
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
        app.open(showdown("state_rule 1 rule=animaux; award 1; propose 1 stake=1 word=a;"
                          "propose 2 stake=2 word=b; close_proposals; call 1"));
        app.tap("forbidden");
        QVERIFY(app.allText().contains("animaux\nYours to judge"));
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
    void aBattleOffersNoCompletion() {
        TestApp app;
        app.open(showdown("battle"));
        app.tap("battle-word-field");
        app.type("elep");
        QVERIFY(!app.allText().contains("éléphant"));
    }
};

CROUPIER_TEST_MAIN(RegleTypedRulesTest)
#include "tst_regle_typed_rules.moc"
