// A game's rules give the figures of the table that they are read from.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class RulesPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theFiguresAreTheTables_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("said");
        QTest::addColumn<QStringList>("unsaid");
        const auto row = [](const char* game, const char* options, const QStringList& said,
                            const QStringList& unsaid) {
            QTest::newRow(options) << game << options << said << unsaid;
        };
        row("cities",
            "salaries={'blue':640,'red':130} laps=7 council_seconds=90 "
            "taxes={'A':{'upper_percent':55,'upper_from':600},'B':{'percent':12,'upper_percent':12}}",
            {"earn 640 Ems and red ones 130", "10%, or 55% for a salary of 600", "Egoland, it is 12%",
             "7 laps", "90 seconds"},
            {"40%", "500", "twentieth", "five minutes"});
        row("regle", "chips=35 ante=3 round_seconds=240 battle_seconds=25 short_call=capped",
            {"35 chips and antes 3", "4 minutes", "25 seconds", "wins only the antes"},
            {"20", "three minutes", "ten seconds", "wins the whole pot"});
        row("regle", "ante=0", {"there is no ante"}, {"antes 0"});
        row("rise", "deck=36 rounds=3",
            {"get 15, 9 or 7", "After 3 rounds", "take out the 2s", "not at this table"}, {"52", "fifth"});
        row("rise", "powers=true", {"get 23, 15 or 11", "After 5 rounds"}, {"36", "not at this table"});
        row("open", "target=701 wins=lowest", {"reaches 701", "The lowest score wins"}, {"highest"});
    }
    void theFiguresAreTheTables() {
        QFETCH(const QString, game);
        QFETCH(const QString, options);
        QFETCH(const QStringList, said);
        QFETCH(const QStringList, unsaid);
        TestApp app;
        app.open(game == "cities" ? classOf(4, options) : played(game, 2, "", options));
        QList<QStringList> ways{{"rules"}, {"back", "menu", "menu-review", "menu", "menu-rules"}};
        // A set-up starts from the last table's options, but takes its kit from those that are kept.
        if (game != "cities")
            ways.append({"back", "back", "back", "new-" + game, "rules"});
        for (const QStringList& way : ways) {
            app.tapAll(way);
            const QString text = app.allText("rules-page").remove(app.allText("worked-round")).simplified();
            for (const QString& figure : said)
                QVERIFY2(text.contains(figure), qPrintable(way.join(u' ') + ": " + figure));
            for (const QString& figure : unsaid)
                QVERIFY2(!text.contains(figure), qPrintable(way.join(u' ') + ": " + figure));
        }
    }
    void aSetUpsRulesFollowItsKit() {
        TestApp app;
        app.tapAll(
            {"new-cities", "kit", "kit-figures", "form-salaries.red-more", "save-item", "back", "rules"});
        QVERIFY(app.allText("section-setup").simplified().contains("red ones 110 Ems"));
    }
};

CROUPIER_SUITE(RulesPagesTest)
#include "tst_rules_pages.moc"
