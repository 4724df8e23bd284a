// A croupier who has only a keyboard, and who hears the screen rather than sees it.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class KeyboardTest : public QObject {
    Q_OBJECT

    static void use(TestApp& app, const QStringList& names) {
        for (const QString& name : names) {
            for (int tabs = 0; app.window()->activeFocusItem() != app.item(name); ++tabs) {
                QVERIFY2(tabs < 150, qPrintable("Tab never reaches " + name));
                app.press(Qt::Key_Tab);
            }
            app.press(Qt::Key_Return);
        }
    }

private slots:
    void aRoundOfEachGame_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("controls");
        QTest::addColumn<QString>("figure");
        QTest::addColumn<QString>("expected");
        // Bo, the only bidder, takes both antes of 1.
        QTest::newRow("regle") << "regle" << QStringList{"seat-2", "close-proposals"} << "chips"
                               << "[19,21]";
        // A trick each; spades are first, for 4, and hearts second, for 3.
        QTest::newRow("rise")
            << "rise"
            << QString("seat-1 family-spades count-8 seat-2 family-hearts count-7 end-round reveal "
                       "contract-1-spades contract-2-hearts score-round")
                   .split(u' ')
            << "score"
            << "[5,4]";
        // Ana has 500, earns 500, and pays 40% of that.
        QTest::newRow("cities") << "cities"
                                << QStringList{"salary-1", "tax-1", "pay-2", "amount-20", "with-B"} << "cash"
                                << "[800,80]";
        QTest::newRow("open") << "open" << QStringList{"key-9", "pad-next", "key-4", "pad-next"} << "score"
                              << "[9,4]";
    }
    void aRoundOfEachGame() {
        QFETCH(QString, game);
        QFETCH(QStringList, controls);
        QFETCH(QString, figure);
        TestApp app;
        app.open(game == "cities" ? classOf(2) : played(game, 2, game == "regle" ? "pilot word=oak" : ""));
        use(app, controls);
        QTEST(reportedByPlayer(app.stored(), figure), "expected");
        QVERIFY(app.platform().said.last().contains(app.text("latest")));
        QVERIFY(app.platform().said.last().contains(app.text("title")));
    }
    void aRefusalAndTheBellAreAnnounced() {
        TestApp app;
        app.open(played("regle", 2, "pilot word=oak"));
        use(app, {"seat-1"});
        app.enter("oak");
        QVERIFY(app.platform().said.last().contains(app.text("toast")));
        app.pass(10 * 60'000LL);
        QTRY_VERIFY(app.platform().said.last().contains("Time is up"));
    }
    void aChartIsItsFiguresToo() {
        Chart chart{.kind = Chart::Kind::Bars,
                    .series = {{"Red", {{0, 12}, {1, 7}}}},
                    .categories = {"Here", "There"}};
        QCOMPARE(chart.figures(), "Red. Here: 12; There: 7");
        chart = {.xLabel = "Round", .series = {{"Ana"}}};
        for (int round = 0; round <= 110; ++round)
            chart.series[0].points.append({1.0 * round, 2.0 * round});
        QVERIFY(chart.figures().startsWith("Ana. Round 0: 0; Round 10: 20;"));
        QVERIFY(chart.figures().endsWith("Round 110: 220"));
    }
    void settingsShowEachThirdPartysLicence() {
        TestApp app;
        QMap<QString, QString> licences;
        for (const Licence& licence : Shell::licences())
            licences.insert(licence.name, licence.text);
        QVERIFY(licences["Lato"].contains("SIL Open Font License"));
        QVERIFY(licences["OpenMoji"].contains("Attribution-ShareAlike 4.0"));
        QVERIFY(licences["Dicollecte"].contains("Mozilla Public"));
        QVERIFY(licences["WordNet"].contains("Copyright 2006 by Princeton University"));
        use(app, {"settings", "licences", "licence-0"});
        QVERIFY(app.allText().contains("GNU LESSER GENERAL PUBLIC LICENSE"));
    }
};

CROUPIER_SUITE(KeyboardTest)
#include "tst_keyboard.moc"
