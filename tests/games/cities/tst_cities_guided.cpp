#include "tests/games/cities/short_track.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include "app/games/cities/guided_view.h"
#include "app/games/cities/statements.h"
#include "app/interfaces/refusals.h"

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;
using namespace croupier::testing::short_track;

class CitiesGuidedTest : public QObject {
    Q_OBJECT

    static QString buying(const QString& card, int square) {
        return QString(
                   "pay from=bank to=A amount=500; open_council city=A force=true; buy_policy policy=%1 square=%2 confirm=true;"
                   "close_council; count account=A amount=200")
            .arg(card)
            .arg(square);
    }
    // Without the entry's time and its two numbers.
    static QStringList postings(const Session& session) {
        QStringList lines;
        for (const QStringList& row : ledgerGrid(session).rows)
            lines.append(row.mid(2, row.size() - 3).join(u'|'));
        return lines;
    }

private slots:
    void theHighestOpeningRollStartsAndTiesRollAgain() {
        Session session = classOf(4, "guided=true" + track());
        play(session, "opening_roll 1 die=3; opening_roll 2 die=5; opening_roll 4 die=5");
        QVERIFY(refuses(session, "opening_roll 1 die=6", Reason::NotTheirTurn));
        play(session, "opening_roll 3 die=4");
        QVERIFY(refuses(session, "roll 2 die=1", Reason::NotTheirTurn));
        play(session, "opening_roll 2 die=1; opening_roll 4 die=2; roll 4 die=4");
        QCOMPARE(reported(session, "turn"), "1");
        QVERIFY(refuses(session, "salary 1", Reason::TheBoardDoesThat));
        session = classOf(2);
        QVERIFY(refuses(session, "roll 1 die=1", Reason::NotGuided));
    }
    void startAndTaxActInPassingAndOtherSquaresOnLanding() {
        Session session = table({1});
        roll(session, {4});
        QCOMPARE(at(session, 1), "square 5, cash 300");
        roll(session, {5, 6});
        QCOMPARE(at(session, 1), "square 4, cash 600");
        play(session, "undo");
        QCOMPARE(at(session, 1), "square 10, cash 300");
    }
    void goingBackPostsNothingEitherWay() {
        Session session = table({1});
        roll(session, {5});
        QCOMPARE(at(session, 1), "square 3, cash 300");
        roll(session, {2});
        QCOMPARE(at(session, 1), "square 5, cash 300");
        QCOMPARE(reported(session, "cities.A.tax_passes"), "1");
    }
    void whoeverCannotPayStopsThere() {
        Session session = table({1});
        play(session, "count account=1 amount=199");
        roll(session, {6});
        QCOMPARE(at(session, 1), "square 4, cash 199");
        QVERIFY(refuses(session, "move_city 1", Reason::NoChanceToChange));
    }
    void aChanceToChangeLastsUntilTheNextRoll() {
        Session session = table({1, 3});
        roll(session, {6});
        play(session, "move_city 1");
        QVERIFY(refuses(session, "move_city 1", Reason::NoChanceToChange));
        roll(session, {6, 5});
        QVERIFY(refuses(session, "move_city 3", Reason::NoChanceToChange));
        QCOMPARE(reported(session, "cities.B.funds"), "220");
    }
    void aCardReplacesOneSquareUntilItIsSold() {
        Session session = table({1});
        roll(session, {1});
        play(session, buying("solar", 2) + "; open_council city=A force=true");
        QCOMPARE(at(session, 1), "square 2, cash 460");
        QVERIFY(refuses(session, "buy_policy policy=park", Fault::MissingField));
        QVERIFY(refuses(session, "buy_policy policy=park square=2", Reason::SquareTaken));
        QVERIFY(refuses(session, "buy_policy policy=park square=13", Reason::NoSuchSquare));
        QVERIFY(refuses(session, "buy_policy policy=park square=4", Reason::NeedsConfirmation));
        play(session, "close_council");
        Session sold = session;
        play(sold, "open_council city=A force=true; sell_policy policy=solar; close_council");
        for (Session* each : {&session, &sold})
            roll(*each, {3, 5, 4});
        QCOMPARE(at(session, 1), "square 2, cash 810");
        QCOMPARE(at(sold, 1), "square 2, cash 720");
    }
    void aCoveredStartOrTaxStillCounts() {
        Session session = table({1});
        play(session, buying("park", 1) + ';' + buying("clinic", 4));
        roll(session, {4, 5, 3});
        QCOMPARE(at(session, 1), "square 1, cash 500");
        QCOMPARE(reportedByPlayer(session, "laps") + reported(session, "cities.A.tax_passes"), "[1,0,0,0]1");
    }
    void aMoveResumesAfterAnEmergencyCouncil() {
        Session session = table({1, 3});
        play(session, buying("welfare", 9));
        roll(session, {4, 4, 3, 2, 4, 3});
        play(session, "count account=A amount=0");
        roll(session, {3});
        QCOMPARE(at(session, 1), "square 1, cash 280");
        play(session, "give from=3 to=A amount=50; close_council");
        QCOMPARE(at(session, 1), "square 3, cash 360");
        QCOMPARE(reported(session, "turn"), "3");
    }
    void aBeggarMissesEveryOtherTurnThenSettlesAndMoves() {
        Session session = table({3, 4});
        play(session, "count account=3 amount=0");
        QStringList turns;
        for (const int die : {1, 4, 2, 3, 3, 3, 6, 2}) {
            turns.append(reported(session, "turn"));
            roll(session, {die});
        }
        QCOMPARE(turns.join(""), "34434434");
        roll(session, {1});
        QCOMPARE(at(session, 3), "square 3, cash 40");
    }
    void aPasserByPaysAPromiseIfTheyCan() {
        Session session = table({3, 1});
        play(session, "count account=3 amount=0");
        roll(session, {1, 4, 5, 4});
        Session poor = session;
        play(poor, "set_salary 1 salary=9; count account=1 amount=0");
        for (Session* each : {&session, &poor})
            roll(*each, {5});
        QCOMPARE(at(session, 3), "square 2, cash 10");
        QCOMPARE(at(poor, 3), "square 2, cash 0");
    }
    void theShelterIsTheSquareThatItsCardCovers() {
        Session session = table({3});
        play(session, buying("shelter", 9) + "; count account=3 amount=0");
        roll(session, {1});
        play(session, "shelter 3; pay from=bank to=3 amount=45");
        roll(session, {1});
        QCOMPARE(at(session, 3), "square 10, cash 5");
    }
    void turnsCanEndTheGame() {
        Session session = table({3, 1}, "turns=2");
        roll(session, {4, 4, 2});
        QCOMPARE(reported(session, "finished"), "false");
        roll(session, {2});
        QCOMPARE(reported(session, "finished"), "true");
    }
    void itsPostingsAreThoseOfTheSameGameEnteredByHand() {
        Session guided = table({1, 3});
        play(guided, buying("welfare", 2));
        roll(guided, {6, 2, 1, 6, 4, 2, 2, 2, 6, 1});
        const Session byHand = playedCities(4, "leave 2; leave 4;" + buying("welfare", 2) + R"(;
            tax 1; pay from=bank to=3 amount=30 memo=s3; set_salary 1 salary=0; tax 3; pay from=3 to=bank amount=150 memo=s9;
            pay from=1 to=A amount=20 memo=s12; salary 1; beggar_roll 3 die=2; tax 1; set_salary 1 salary=500; beggar_roll 3 die=1)");
        QCOMPARE(postings(guided), postings(byHand));
        QCOMPARE(reportedByPlayer(guided, "debt"), "[0,0,150,0]");
    }

    void aKitThatCannotBePlayedNamesItsSquareOrCard() {
        const auto says = [](const QString& from, const QString& to) {
            return wording::refusal(checkedKit(fields(track().replace(from, to))).error(),
                                    findModule("cities"), nullptr);
        };
        QCOMPARE(says(",'amount':150", ""),
                 "Square 9 of Equaland, “s9”, needs its amount, or its number of squares back.");
        QVERIFY(says("'change'", "'start'").startsWith("Square 7"));
        QVERIFY(says("'steps':3", "'steps':12").startsWith("Square 6"));
        QVERIFY(says("'tax'", "'nothing'").contains("needs a Tax square"));
        QVERIFY(says("] ", "] policies=[{'id':'x','name':'Tram','price':1,'does':'fee'}]")
                    .contains("“Tram” needs its amount"));
    }
    void theKitPrintsOnBothPapersAndInBothLanguages() {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("kit.pdf");
        for (const auto& [paper, language, size, word] :
             {std::tuple{"a4", "fr", "(A4)", "Dentiste"}, {"letter", "en", "(letter)", "Dentist"}}) {
            QCOMPARE(runProgram(CROUPIER_PROGRAM,
                                {"print-kit", "--output", pdf, "--paper", paper, "--lang", language})
                         .code,
                     0);
            QVERIFY(runProgram("pdfinfo", {pdf}).output.contains(size));
            // The facilitator's page and the rules take one page each.
            QVERIFY(runProgram("pdftotext", {"-f", "3", "-l", "3", pdf, "-"}).output.contains(word));
            const QString text = runProgram("pdftotext", {pdf, "-"}).output;
            const InLanguage speaking(language);
            for (const char* title :
                 {"Game banker", "Tax register", "The council’s price list",
                  "Pawns: cut each one out, write a name on both sides, and fold it in the middle."})
                QVERIFY2(
                    text.simplified().contains(QCoreApplication::translate("Cities", title).simplified()),
                    title);
        }
        writeFile(folder.filePath("bad"), "{\n\"format\": }");
        QVERIFY(runProgram(CROUPIER_PROGRAM, {"print-kit", "--output", pdf, "--kit", folder.filePath("bad")})
                    .errors.contains("line 2: This is not a kit"));
    }

    void theLogSaysWhatEachLandingDid() {
        Session session = table({1});
        const auto told = [&](int die) {
            roll(session, {die});
            return moduleOf(session).story.sentence(session.position(), namesOf(session)).simplified();
        };
        QCOMPARE(told(2), "Ana rolls a 2, and lands on “s3”. Received +30");
        QCOMPARE(told(3), "Ana rolls a 3, and lands on “s6”. Tax −200. Back 3 squares");
        QCOMPARE(told(5), "Ana rolls a 5, and lands on “s8”. Job lost");
        QCOMPARE(told(2), "Ana rolls a 2, and lands on “s10”. New salary: 500 Ems");
        play(session, "set_salary 1 salary=0");
        QCOMPARE(told(3), "Ana rolls a 3, and lands on “s1”. Out of work: no pay, and no tax");
        QCOMPARE(told(1), "Ana rolls a 1, and lands on “s2”. Payment −40");
        play(session, "count account=1 amount=0; pay from=1 to=bank amount=60");
        QVERIFY(told(6).contains("50 Ems at the bottom of a bin. Equaland pays it"));
        QVERIFY(told(2).contains("Equaland pays it. Ana will repay on their next turn"));
    }
    void aFindOnTheLastTurnPromisesNoRepayment() {
        Session session = table({1}, "turns=2");
        play(session, "count account=1 amount=0; pay from=1 to=bank amount=40");
        roll(session, {6});
        const QString told = moduleOf(session).story.sentence(session.position(), namesOf(session));
        QVERIFY2(told.contains("Equaland pays it") && !told.contains("repay"), qPrintable(told));
    }
    void aNewJobDoesNotHideTheLapThatPaidNothing() {
        Session session = table({1});
        play(session, "set_salary 1 salary=0");
        roll(session, {4});
        play(session, "set_salary 1 salary=500");
        QCOMPARE(guidedView(stateOf(session.position()), namesOf(session), {}).result,
                 "Out of work: no pay, and no tax");
    }
    void theCardDropsAnEmergencyOnceItIsPaid() {
        Session session = table({1, 3});
        const auto card = [&] {
            return guidedView(stateOf(session.position()), namesOf(session), {}).result;
        };
        play(session, "count account=A amount=0; count account=1 amount=0; pay from=1 to=bank amount=40");
        roll(session, {2, 6});
        QVERIFY2(card().contains("emergency council"), qPrintable(card()));
        play(session, "give from=3 to=A amount=50; close_council");
        QCOMPARE(at(session, 1), "square 1, cash 50");
        QVERIFY2(!card().contains("cannot pay"), qPrintable(card()));
    }
    void theCardStopsOfferingAMoveOnceItIsDecided() {
        Session session = table({1, 2});
        const auto card = [&] { return guidedView(stateOf(session.position()), namesOf(session), {}).text; };
        roll(session, {6});
        QCOMPARE(card(), "You may move to the other city.");
        play(session, "move_city 1");
        QCOMPARE(card(), "Ana lives in Egoland.");
    }
};

CROUPIER_SUITE(CitiesGuidedTest)
#include "tst_cities_guided.moc"
