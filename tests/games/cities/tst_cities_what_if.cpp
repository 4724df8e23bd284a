// Each figure is worked out from the entries and the rules.
#include "tests/games/cities/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/games/cities/debrief/what_if_lab.h"
#include "core/cities/what_if.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesWhatIfTest : public QObject {
    Q_OBJECT

    // Ana is blue and Chloé red in Equaland; Dédé is blue and Bo red in Egoland. Each city starts with 200.
    static Session table(const QString& script, const QString& options = {}) {
        return playedCities(
            4, script,
            "guided=true one_screen=true track=[{'name':'Start','does':'start'},{'name':'Tax','does':'tax'},"
            "{'name':'Vet','does':'bill','amount':80},{'name':'Rent','does':'bill','amount':60},{'name':'e'},"
            "{'name':'f'},{'name':'g'},{'name':'h'}] policies=[{'id':'c','name':'Clinic','price':400,'replaces':'Rent'}] " +
                options);
    }
    // All pass Tax. Equaland, with 410, covers the rent; then Ana, Chloé and Dédé land there.
    static Session withAClinic() {
        return table(
            "roll 1 die=1; roll 2 die=1; roll 3 die=1; roll 4 die=1; open_council city=A force=true;"
            "buy_policy policy=c square=4 city=A; close_council; roll 1 die=2; roll 2 die=3; roll 3 die=2; roll 4 die=2; end");
    }
    static QString cash(const Session& game, const Supposition& supposition) {
        return reportedByPlayer(replayed(game, supposition), "cash");
    }
    static Session simulated(const QString& options, Shipped kit, quint32 seed) {
        const QJsonObject setup = classOf(8, options + " turns=25").header().opening.setup;
        QVariantMap all = setup["options"].toObject().toVariantMap();
        all.insert(shippedKit(kit).toVariantMap());
        all.insert("guided", true);
        // So poor that there are emergencies and bankruptcies.
        all.insert("city_funds", 0);
        Session game = newSession("cities", setup["players"].toArray(), QJsonObject::fromVariantMap(all));
        SimulatedTable(stateOf(game.position()), seed, writingIn(game)).playToTheEnd();
        return game;
    }

private slots:
    void withNoChangeItIsTheSameGame() {
        QList<Session> games;
        for (quint32 seed = 1; seed <= 150; ++seed)
            games << simulated({}, Shipped::Long, seed)
                  << simulated("one_screen=true", Shipped::Lesson, seed);
        const QDir records(CROUPIER_SOURCE_DIR "/tests/playthroughs");
        for (const QString& name : records.entryList({"cities-*.jsonl"}))
            games.append(*readRecord(readFile(records.filePath(name)), findRules));
        QVERIFY(games.size() > 300);
        QVERIFY(std::ranges::any_of(games, [](const Session& game) {
            return stateOf(game.position()).ending == Ending::Bankruptcy;
        }));
        for (const Session& game : std::as_const(games))
            QCOMPARE(replayed(game, {}).position().json(), game.position().json());
    }
    void anyChangeEndsWhereTheRealGameDid() {
        for (quint32 seed = 1; seed <= 100; ++seed) {
            const Session game = simulated({}, Shipped::Long, seed);
            const Session again = replayed(game, {.upperPercent = {seed % 101, 60},
                                                  .salary = {Ems{600}, Ems{20 + seed}},
                                                  .swapped = seed % 2 == 0});
            QVERIFY(again.position().finished() || stateOf(game.position()).ending == Ending::Bankruptcy);
        }
    }
    void aVoteShowsOnItsDialAndCanBeUndone() {
        const Session game =
            table("open_council city=B force=true; set_rates city=B percent=10 upper_percent=20;"
                  "close_council; roll 1 die=1; roll 2 die=1; roll 3 die=1; roll 4 die=1; end",
                  "vote_rates=true");
        WhatIfLab lab({&game});
        QCOMPARE(lab.dials()[2].text, "10% → 20%");
        lab.turn(2, 10);
        QCOMPARE(lab.property("sections").value<QList<Section>>().first().grid.rows[2].sliced(3),
                 QStringList({emsText({100}), emsText({50})}));
    }
    void aCouncilKeepsOnlyWhatItCanAfford() {
        QCOMPARE(cash(withAClinic(), {}), "[300,90,90,390]");
        // At 20%, Equaland has 310 and no clinic: Ana keeps 100 more, and both pay the rent.
        QCOMPARE(cash(withAClinic(), {.upperPercent = {20, {}}}), "[340,90,30,390]");
    }
    void aRicherCitySpendsWhatItHasMore() {
        // At 100%, Egoland has 710 where it had 260, and buys the clinic too. Dédé has nothing, and owes
        // nothing.
        const Session again = replayed(withAClinic(), {.upperPercent = {std::nullopt, 100}});
        QCOMPARE(reported(again, "cities.B.funds"), "310");
        QCOMPARE(reportedByPlayer(again, "debt"), "[0,0,0,0]");
    }
    void inTheOtherCityEachKeepsTheirDice() {
        QCOMPARE(cash(withAClinic(), {.swapped = true}), "[390,90,30,300]");
    }
    void whoeverIsSparedAFallHasTheTurnsThatTheyMissed() {
        // Bo has 10 after the vet, and cannot pay the rent. He misses the third round.
        const Session game = table(
            "roll 1 die=4; roll 2 die=2; roll 3 die=4; roll 4 die=4; roll 1 die=1; roll 2 die=1; roll 3 die=1; roll 4 die=1;"
            "roll 1 die=1; roll 3 die=1; roll 4 die=1",
            "turns=3");
        QCOMPARE(reportedByPlayer(game, "debt"), "[0,60,0,0]");
        const Session again = replayed(game, {.salary = {std::nullopt, Ems{200}}});
        QVERIFY(again.position().finished() && again.size() == 12);
        QCOMPARE(reportedByPlayer(again, "debt"), "[0,0,0,0]");
    }
    void aLedgerIsEnteredAgain() {
        const Session game = playedCities(
            4, "salary 1; tax 1; tax 4; pay from=1 to=A amount=30; end; count account=1 amount=760");
        // The count found 10 fewer than the books had.
        QCOMPARE(cash(game, {.upperPercent = {20, {}}}), "[860,100,100,450]");
        const Session swapped = replayed(game, {.swapped = true});
        QCOMPARE(reported(swapped, "cities.B.funds"), "280");
    }
    void itCanBePlayedOn() {
        const Session again = replayed(withAClinic(), {.moreLaps = 20});
        const State& last = stateOf(again.position());
        QVERIFY(mostLaps(last) == 20 || last.ending == Ending::Bankruptcy);
        QCOMPARE(reportedByPlayer(again.prefix(11), "cash"), "[300,90,90,390]");
    }
    void luckIsWhatTheDiceAloneCanDo() {
        // In one turn, everybody passes Tax, and may land on a bill of 60 or of 80.
        const Session game = table("roll 1 die=1; roll 2 die=1; roll 3 die=1; roll 4 die=1; end");
        Luck luck({&game}, {.upperPercent = {20, {}}});
        while (luck.games() < 1000)
            luck.playOneMore();
        QCOMPARE(*luck.range(0), std::pair(320.0, 400.0));
        QCOMPARE(*luck.range(3), std::pair(10.0, 90.0));
    }
    void theCommandPrintsGroupsAsTheDebriefDoes() {
        const QTemporaryDir folder;
        Database database(folder.filePath("croupier.sqlite"));
        StoredGame game{withAClinic()};
        GameStore(database, findRules).create(game, {});
        const auto run = [&](const QString& command, const QStringList& flags) {
            return runProgram(CROUPIER_PROGRAM, QStringList{command, game.session.header().id, "--json",
                                                            "--data-dir", folder.path()} +
                                                    flags);
        };
        QCOMPARE(run("what-if", {}).output, run("debrief", {}).output);
        const QString both = run("what-if", {"--upper-rate", "A=20", "--upper-rate", "B=30"}).output;
        QCOMPARE(
            firstDifference(fields("A={'blue':{'tax':100,'wealth':340}} B={'blue':{'tax':150,'wealth':290}}"),
                            QJsonDocument::fromJson(both.toUtf8())["groups"]),
            "");
        for (const char* wrong : {"C=20", "A=101", "A=", "20"})
            QVERIFY(run("what-if", {"--upper-rate", wrong}).errors.contains("A=N or B=N"));
    }
};

CROUPIER_SUITE(CitiesWhatIfTest)
#include "tst_cities_what_if.moc"
