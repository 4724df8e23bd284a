// What the app doubts in a rule or a word, and what it leaves alone.
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/games/regle/dictionary/adviser.h"
#include "app/games/regle/dictionary/lexicons.h"

using namespace croupier;
using namespace croupier::testing;

class RegleDoubtsTest : public QObject {
    Q_OBJECT

    // Ana has won with words that end in ANE.
    static Session secondRound(const QString& more, const char* language = "fr") {
        Session session =
            played("regle", 3,
                   "pilot word=banane; propose 1 stake=1 word=cabane; propose 2 stake=2 word=bougie;"
                   "close_proposals; call 1; state_rule 1 rule=built criteria={'ends':'ane'}; award 1;" +
                       more);
        session.header().preferences = {{"words", language}};
        return session;
    }

private slots:
    void onlyAConjunctionIsFlagged() {
        const auto check = [](const char* language, bool flagged, const QStringList& rules) {
            const Session session = secondRound("", language);
            for (const QString& rule : rules)
                QVERIFY2(regle::Adviser(Moment(session)).onRule(rule, {}).isEmpty() != flagged,
                         qPrintable(rule));
        };
        check("fr", false,
              {"mots commençant par OR", "couleur or brillant", "comme l'or fin", "lieux où l’on dort",
               "lieux ou l'on dort", "d’ou vient le vent", "mots commençant par OU", "par ou et sans e",
               "on entend « ou » dedans", "on lit \"ou\" dedans", "finale -ou muette",
               "contient ou au milieu", "le son ou au début", "mots en ou bien connus", "OU au milieu",
               "avec O-U dedans", "quatre lettres ou plus"});
        check("fr", true,
              {"rouge ou vert", "rouge OU vert", "avec ou sans accent", "en -ou ou en -on", R"("a" ou "b")",
               "« a » ou « b »", "commence par OR ou par AR", "félin ou bien rongeur"});
        check("en", false,
              {"words starting with OR", "has ou inside", "has 'or' inside", "ends in -or sometimes",
               "containing or twice", "the letters or in a row", "five letters or more"});
        check("en", true, {"big or small", "with or without e", "'a' or 'b'"});
    }
    void aForbiddenWordWinsOnlyAfterAQuestion_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("refusal");
        const QString bid = "propose 2 stake=1 word=lune; propose 3 stake=2 word=tisane; close_proposals;";
        QTest::newRow("alone") << "propose 3 stake=1 word=tisane"
                               << "close-proposals"
                               << "strike";
        QTest::newRow("last fold") << bid << "fold-2"
                                   << "void_round";
        QTest::newRow("award") << bid + "call 2"
                               << "award-3"
                               << "reject";
        QTest::newRow("battle") << bid + "call 2; battle; battle_word"
                                << "battle-timeout"
                                << "reject";
        QTest::newRow("banco") << "banco 1; counter_banco 3 word=tisane"
                               << "counter-valid"
                               << "counter_invalid";
    }
    void aForbiddenWordWinsOnlyAfterAQuestion() {
        if (!regle::hasLexicon("fr"))
            QSKIP("This build lacks a dictionary");
        QFETCH(QString, script);
        QFETCH(const QString, button);
        QFETCH(const QString, refusal);
        TestApp app;
        app.open(secondRound(script));
        const int before = app.stored().size();
        app.tap(button);
        QVERIFY(app.allText().contains("“tisane” fits an earlier winning rule"));
        app.tap("cancel");
        QCOMPARE(app.stored().size(), before);
        app.tapAll({button, "alternative"});
        QCOMPARE(app.stored().entryJson(before + 1)["do"].toString(), refusal);
        QCOMPARE(reported(app.stored(), "series"), "[banane,cabane]");
        app.tapAll({"undo", button, "confirm"});
        QCOMPARE(reported(app.stored(), "series"), "[banane,cabane,tisane]");

        TestApp fair;
        fair.open(secondRound(script.replace("tisane", "tomate")));
        fair.tap(button);
        QCOMPARE(reported(fair.stored(), "series"), "[banane,cabane,tomate]");
    }
    void theLastChanceToStrikeAWordIsOffered() {
        if (!regle::hasLexicon("fr"))
            QSKIP("This build lacks a dictionary");
        TestApp app;
        app.open(secondRound("propose 2 stake=1 word=lune"));
        // The word is still in its field.
        app.tap("seat-3");
        app.type("tisane");
        app.tapAll({"close-proposals", "alternative", "close-proposals"});
        QCOMPARE(reported(app.stored(), "series"), "[banane,cabane,lune]");
    }
};

CROUPIER_SUITE(RegleDoubtsTest)
#include "tst_regle_doubts.moc"
