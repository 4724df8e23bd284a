// A club's own sheets of results, in the shapes that clubs keep them.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/games/open/past/sheet_plays.h"
#include "app/shell/transfers/importing.h"

using namespace croupier;
using namespace croupier::testing;

class ClubSheetsTest : public QObject {
    Q_OBJECT

    static QString bringIn(Store& store, const QByteArray& bytes, const QString& game = {},
                           const QString& dates = {}) {
        Work work(store.path, store.now,
                  tasks::importPlays(UserFile(NamedBytes{"club.csv", bytes}),
                                     open::playsForTheTerminal(bytes, game, dates, store.database)));
        while (work.advance()) {
        }
        return (work.verdict().done + work.verdict().failed).join(u'\n');
    }
    // "2026-10-02 Azul: Cy* 1, Ana 2", oldest first, with a star for a winner.
    static QString stored(Store& store) {
        QStringList games;
        for (const GameSummary& game : catalogue::find(store.database, {}, -1)) {
            QStringList seats;
            for (qsizetype index = 0; index < game.players.size(); ++index)
                seats.append(QString("%1%2 %3")
                                 .arg(game.players[index], game.ranking.seats[index].won ? "*" : "")
                                 .arg(game.ranking.seats[index].place));
            games.prepend(game.started.date().toString(Qt::ISODate) + u' ' + game.subject + ": " +
                          seats.join(", "));
        }
        return games.join(" | ");
    }

private slots:
    void eachShapeGivesItsGames_data() {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("games");
        const QString two = "2026-10-02 Azul: Ana 2, Bo 3, Cy* 1 | 2026-10-16 Azul: Ana* 1, Bo 2";
        QTest::newRow("a row for each player")
            << QByteArray(
                   "Date,Game,Player,Place\n2026-10-02,Azul,Cy,1\n2026-10-02,Azul,Ana,2\n2026-10-02,Azul,Bo,3\n"
                   "2026-10-16,azul,Bo,2\n2026-10-16,Azul,ANA,1\n")
            << two;
        QTest::newRow("merged cells, a title and a total, in Windows-1252")
            << QByteArray(
                   "R\xe9sultats 2026\r\n\r\nDate;Jeu;Joueur;Score;Points\r\n02/10/2026;Azul;Cy;40,5;3\r\n;;Ana;20;2\r\n"
                   ";;Bo;-3;1\r\n16/10/2026;;Ana;1 200;3\r\n;;Bo;7;2\r\n;;Total;;11\r\n")
            << two;
        QTest::newRow("sorted by player")
            << QByteArray(
                   "Player\tPosition\tGame\tDate\nAna\t2nd\tAzul\t2 Oct 2026\nAna\t1st\tAzul\t16 Oct 2026\n"
                   "Bo\t3rd\tAzul\t2 Oct 2026\nBo\t2nd\tAzul\t16 Oct 2026\nCy\t1st\tAzul\t2 Oct 2026\n")
            << two;
        QTest::newRow("numbered players and scores")
            << QByteArray(
                   "Date,Game,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n10/2/26,Azul,Ana,20,Bo,3,Cy,40\n"
                   "10/16/26,Azul,Bo,1,Ana,2,,\n")
            << two;
        QTest::newRow("finishers")
            << QByteArray(
                   "Date;Jeu;1er;2e;3e\nven. 2 oct. 2026;Azul;Cy;Ana;Bo\n16 octobre 2026;Azul;Ana;Bo;-\n")
            << two;
        QTest::newRow("a column of scores for each member")
            << QByteArray("Date,Game,Ana,Bo,Cy,Total\n46297,Azul,20,3,40,63\n46311,Azul,9,7,,16\n") << two;
        QTest::newRow("a column of places for each member")
            << QByteArray("Date,Game,Ana,Bo,Cy\n20261002,Azul,2,3,1\n2026/10/16,Azul,1,2,abs\n") << two;
        QTest::newRow("a winner among a list")
            << QByteArray("Date,Game,Players,Winner\n2026-10-02,Azul,\"Ana, Bo and Cy\",Cy\n")
            << "2026-10-02 Azul: Ana 0, Bo 0, Cy* 1";
        QTest::newRow("two tables of one game on one day")
            << QByteArray(
                   "Date,Game,Name,Rank\n2026-10-02,Azul,Ana,1\n2026-10-02,Azul,Bo,2\n2026-10-02,Azul,Cy,2\n"
                   "2026-10-02,Azul,Di,1\n2026-10-02,Azul,Ed,2\n")
            << "2026-10-02 Azul: Ana* 1, Bo 2, Cy 2 | 2026-10-02 Azul: Di* 1, Ed 2";
        QTest::newRow("numbered tables, and a flag")
            << QByteArray(
                   "Date,Game,Table,Player,Winner\n2026-10-02,Azul,1,Ana,no\n2026-10-02,Azul,2,Cy,yes\n"
                   "2026-10-02,Azul,1,Bo,yes\n2026-10-02,Azul,2,Di,\n")
            << "2026-10-02 Azul: Ana 2, Bo* 1 | 2026-10-02 Azul: Cy* 1, Di 2";
        QTest::newRow("pairs") << QByteArray(
                                      "Date,Jeu,Gagnants,Perdants\n2026-10-02,Belote,Ana et Bo,\"Cy, Di\"\n")
                               << "2026-10-02 Belote: Ana* 1, Bo* 1, Cy 0, Di 0";
        const QString belote = "2026-10-02 Belote: Ana 2, Bo 2, Cy* 1, Di* 1";
        QTest::newRow("numbered teams")
            << QByteArray(
                   "Date;Jeu;Équipe 1;Équipe 2;Score 1;Score 2\n2026-10-02;Belote;Ana et Bo;Cy / Di;640;1 020\n")
            << belote;
        QTest::newRow("us and them")
            << QByteArray(
                   "Date;Jeu;Nous;Eux;Points nous;Points eux\n2026-10-02;Belote;Ana et Bo;Cy et Di;640;1020\n")
            << belote;
        QTest::newRow("a row for each team")
            << QByteArray(
                   "Date,Game,Team,Score\n2026-10-02,Belote,Ana & Bo,640\n2026-10-02,Belote,Cy & Di,1020\n")
            << belote;
        QTest::newRow("a gap between two tables, and an accent that comes late")
            << QByteArray(
                   "Date,Game,Player,Score\r\n2026-10-02,Azul,Ana,9\r\n2026-10-02,Azul,Zoe,4\r\n\r\n2026-10-02,Azul,Cy,1\r\n"
                   "2026-10-02,Azul,Di,2\r\n,,,\r\n2026-10-02,Azul,Zoé,5\r\n2026-10-02,Azul,Ed,2\r\n")
            << "2026-10-02 Azul: Ana* 1, Zoé 2 | 2026-10-02 Azul: Cy 2, Di* 1 | 2026-10-02 Azul: Ed 2, Zoé* 1";
        QTest::newRow("a gap after every row")
            << QByteArray(
                   "Date,Game,Player,Score\n\n2026-10-02,Azul,Ana,9\n\n2026-10-02,Azul,Bo,4\n\n2026-10-02,Azul,Cy,1\n\n")
            << "2026-10-02 Azul: Ana* 1, Bo 2, Cy 3";
        QTest::newRow("a row of totals") << QByteArray("Date,Game,Ana,Bo\n2026-10-02,Azul,9,4\nTOTAL,,9,4\n")
                                         << "2026-10-02 Azul: Ana* 1, Bo 2";
        QTest::newRow("a template knows that its lowest score wins")
            << QByteArray("Date,Game,Ana,Bo\n2026-10-02,Skyjo,104,37\n") << "2026-10-02 Skyjo: Ana 2, Bo* 1";
        QTest::newRow("first names and surnames")
            << QByteArray(
                   "Date;Jeu;Nom;Prénom;Place\n2026-10-02;Azul;Roux;Ana;2\n2026-10-02;Azul;Petit;Ana;1\n")
            << "2026-10-02 Azul: Ana Petit* 1, Ana Roux 2";
    }
    void eachShapeGivesItsGames() {
        QFETCH(const QByteArray, sheet);
        QFETCH(const QString, games);
        Store store;
        QVERIFY(gameWithResults().extras.isResultsSheet(sheet));
        QVERIFY(!bringIn(store, sheet).contains("left out"));
        QCOMPARE(stored(store), games);
        QVERIFY(bringIn(store, sheet).contains("0 games imported"));
        QCOMPARE(stored(store), games);
    }

    void aWorkbookGivesItsGames() {
        for (const char* file : {"results.xlsx", "results.ods"}) {
            Store store;
            bringIn(store, readFile(QString(CROUPIER_SOURCE_DIR "/tests/app/workbooks/") + file));
            QCOMPARE(stored(store), "2026-10-02 Azul: Ana 2, Bo 3, Cy* 1");
        }
    }

    void aClassListIsNoSheetOfResults() {
        for (const char* list :
             {"Nom;Prénom;Date de naissance;Score\nRoux;Ana;01/02/2012;14\nPetit;Bo;03/04/2012;9\n",
              "Name,Maths,History\nAna,12,14\nBo,9,17\n", "Ana\nBo\nCy\n"})
            QVERIFY2(!gameWithResults().extras.isResultsSheet(list), list);
    }

    void whatIsUnsaidIsAskedFor() {
        Store store;
        const QByteArray sheet = "Player,Position,Winnings,Date\nCy,1,40,02/10/2026\nAna,2,20,02/10/2026\n";
        QVERIFY(bringIn(store, sheet).contains("Which game was played?"));
        QVERIFY(bringIn(store, sheet, "Poker").contains("“02/10/2026” begin with the day or the month?"));
        QCOMPARE(store.count(), 0);
        bringIn(store, sheet, "Poker", "mdy");
        QCOMPARE(stored(store), "2026-02-10 Poker: Ana 2, Cy* 1");
    }

    void aRowThatCannotBeReadIsNamed() {
        Store store;
        const QString said = bringIn(
            store,
            "Date,Game,1st,2nd\n2026-10-02,Azul,Ana,Bo\n2026-13-45,Azul,Cy,Di\n2026-10-03,Azul,Bo,Ana\n");
        QVERIFY2(said.contains("“2026-13-45 · Azul · Cy and Di” is left out: its date cannot be read"),
                 qPrintable(said));
        QCOMPARE(store.count(), 2);
    }

    void aForgottenOrMisspeltPlayerMakesNoSecondGame() {
        const QByteArray sheet =
            "Date,Game,Player,Score\n2026-10-02,Azul,Ana,9\n2026-10-02,Azul,Bo,4\n2026-10-02,Azul,Sy,1\n";
        const QList<std::pair<QByteArray, QString>> changes{
            {sheet + "2026-10-02,Azul,Di,12\n", "Ana 2, Bo 3, Di* 1, Sy 4"},
            {QByteArray(sheet).replace("Sy", "Al"), "Al 3, Ana* 1, Bo 2"},
            {QByteArray(sheet).replace("Sy,1", "Sy,5"), "Ana* 1, Bo 3, Sy 2"},
            {sheet.chopped(21), "Ana* 1, Bo 2"}};
        for (const auto& [mended, result] : changes) {
            Store store;
            bringIn(store, sheet);
            QCOMPARE(bringIn(store, mended).section(u'\n', 0, 0),
                     "club.csv: 0 games imported, 1 game updated");
            QCOMPARE(bringIn(store, mended), "club.csv: 0 games imported, 1 game already here");
            QCOMPARE(stored(store), "2026-10-02 Azul: " + result);
            bringIn(store, sheet);
            QCOMPARE(stored(store), "2026-10-02 Azul: Ana* 1, Bo 2, Sy 3");
            QCOMPARE(catalogue::find(store.database, {.disputed = true}, -1).size(), 0);
            // With other scores, it is the evening's next game.
            QVERIFY(bringIn(store, QByteArray(sheet).replace("Sy", "Ed").replace(",9", ",8"))
                        .contains("1 game imported"));
        }
    }

    void aNameThatTheSheetCorrectsIsCorrected() {
        const QByteArray sheet =
            "Date,Game,Player,Score\n2026-10-02,Azul,Ana,9\n2026-10-02,Azul,Bo,4\n2026-10-02,Azul,Sy,1\n"
            "2026-10-09,Azul,Bo,3\n2026-10-09,Azul,Sy,5\n";
        const QByteArray mended = QByteArray(sheet).replace("Sy,1", "Cy,1");
        Store store;
        bringIn(store, sheet);
        QVERIFY(bringIn(store, mended).contains("1 game updated, 1 game already here"));
        for (const QByteArray& next : {mended, sheet}) {
            bringIn(store, next);
            QCOMPARE(stored(store), "2026-10-02 Azul: Ana* 1, Bo 2, Cy 3 | 2026-10-09 Azul: Bo 2, Sy* 1");
        }
    }

    void anAccentOrAPlaceThatTheSheetCorrectsIsCorrected() {
        Store store;
        bringIn(store, "Date,1st,2nd,3rd\n2026-10-02,Ana,Jérome,Bo\n", "Azul");
        bringIn(store, "Date,1st,2nd,3rd\n2026-10-02,Ana,Jérôme,Bo\n", "azul");
        QCOMPARE(stored(store), "2026-10-02 Azul: Ana* 1, Bo 3, Jérôme 2");
        bringIn(store, "Date,1st,2nd,3rd\n2026-10-02,Ana,Bo,Jérôme\n", "azul");
        QCOMPARE(stored(store), "2026-10-02 Azul: Ana* 1, Bo 2, Jérôme 3");
    }

    void aGameThatWasKeptHereIsNotOverruled() {
        Store store;
        Session kept = newSession("open", asPlayers({"Ana", "Bo"}), "name=Azul");
        play(kept, "round points=[9,4]; end");
        kept.header().started = QDateTime({2026, 10, 2}, {20, 0});
        store.import(kept);
        const QString said = bringIn(
            store,
            "Date,Game,Player,Score\n2026-10-02,Azul,Ana,9\n2026-10-02,Azul,Bo,4\n2026-10-02,Azul,Cy,12\n");
        QVERIFY2(said.contains("(Azul) with Ana and Bo differs in the file"), qPrintable(said));
        QCOMPARE(stored(store), "2026-10-02 Azul: Ana* 1, Bo 2");
    }

    void nothingIsAddedTwice() {
        Store store;
        Session kept = newSession("open", asPlayers({"Bo", "Ana"}), "name=azul");
        play(kept, "round points=[3,9]; end");
        kept.header().started = QDateTime({2026, 10, 2}, {20, 0});
        store.import(kept);
        const QByteArray sheet =
            "Date,Game,1st,2nd\n2026-10-02,Azul,Ana,Bo\n2026-10-09,Azul,Bo,Ana\n2026-10-09,Azul,Bo,Ana\n";
        QVERIFY(bringIn(store, sheet).contains("2 games imported, 1 game already here"));
        QCOMPARE(store.season(), "Bo 2/3, Ana 1/3");

        // Neither a renaming, a deletion nor a longer sheet brings any of it in again.
        QVERIFY(!store.rename("Bo", "Bob"));
        catalogue::setBinned(store.database, catalogue::find(store.database, {}, 1).first().id, true);
        bringIn(store, sheet + "2026-10-16,Azul,Ana,Bo\n");
        QCOMPARE(store.season(), "Ana 2/3, Bob 1/3");
    }
};

CROUPIER_SUITE(ClubSheetsTest)
#include "tst_club_sheets.moc"
