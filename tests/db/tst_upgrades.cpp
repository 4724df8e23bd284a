// Histories as the earlier releases left them, with the faults that those had.
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "core/values/word_set.h"
#include "db/merging.h"
#include "db/migrations.h"

using namespace croupier;
using namespace croupier::testing;

class UpgradesTest : public QObject {
    Q_OBJECT

    // A database with only the first migrations, filled in as the release of that schema did.
    struct OldDevice {
        QTemporaryDir folder;
        QString path = folder.filePath("croupier.sqlite");
        Database database{path, Database::brief, Database::Schema::AsItIs};
        int games = 0;

        explicit OldDevice(int schema) { migrate(database, migrations().first(schema)); }

        // Somebody's id is their name, unless they have one.
        void add(Session session, const QString& id, const QString& scores, const QString& copyOf = {},
                 bool binned = false) {
            Header& header = session.header();
            header.id = id;
            header.copyOf = copyOf;
            header.started = QDate(2026, 9, 1).startOfDay();
            QJsonArray names;
            for (Participant& player : header.players) {
                player.id = player.id.isEmpty() ? "id-" + facts::idFrom(player.name) : player.id;
                names.append(player.name);
            }
            database.run("INSERT INTO games (key, id, header) VALUES (?, ?, ?)",
                         {++games, id, QString(jsonLine(writeHeader(header)))});
            if (!copyOf.isEmpty())
                database.run("UPDATE games SET copy_of = ? WHERE id = ?", {copyOf, id});
            database.run("INSERT INTO catalogue (game, kind, started, binned, labels) VALUES (?, ?, 1, ?, ?)",
                         {games, header.rules->id(), binned, QString(jsonLine({{"players", names}}))});
            database.run("INSERT INTO progress VALUES (?, ?, 1, ?, 0, 0, '')",
                         {games, session.size(), scores});
            for (int number = 1; number <= session.size(); ++number)
                database.run("INSERT INTO entries VALUES (?, ?, 0, ?)",
                             {games, number, QString(jsonLine(session.entryJson(number)))});
            int seat = 0;
            for (const Participant& player : std::as_const(header.players)) {
                database.run(
                    "INSERT OR IGNORE INTO players (id, name, comparable, last_game) VALUES (?, ?, ?, 1)",
                    {player.id, player.name, comparable(player.name)});
                database.run("INSERT INTO seats VALUES (?, ?, ?)", {games, ++seat, player.id});
            }
        }
        QByteArray backup() {
            database.run("VACUUM INTO ?", {folder.filePath("backup")});
            return readFile(folder.filePath("backup"));
        }
        // The wins and the games of each, once this release has opened it.
        [[nodiscard]] QString season() const {
            Database opened(path);
            GameStore store(opened, findRules);
            merging::finish(store);
            QStringList lines;
            for (const season::Tally& tally : season::table(opened, {}).tallies)
                lines.append(QString("%1 %2/%3 %4")
                                 .arg(tally.person.name)
                                 .arg(tally.won)
                                 .arg(tally.played)
                                 .arg(tally.places));
            return lines.join(", ");
        }
    };

private slots:
    void aGameThatWasDoubledCountsOnce_data() {
        QTest::addColumn<int>("schema");
        QTest::newRow("0.1.0") << 1;
        QTest::newRow("0.2.0") << 4;
    }
    void aGameThatWasDoubledCountsOnce() {
        QFETCH(const int, schema);
        OldDevice old(schema);
        old.add(played("rise", 2, "trick 1; end"), "v", "1 0");
        old.add(played("rise", 2, "trick 1; trick 2; trick 2; end"), idForACopyOf("v"), "1 2",
                schema == 1 ? "" : "v");
        Store fresh;
        fresh.restore(old.backup());
        QCOMPARE(fresh.season(), "Bo 1/1, Ana 0/1");
        QCOMPARE(versions::of(fresh.database, "v").size(), 2);
        QCOMPARE(old.season(), "Bo 1/1 1, Ana 0/1 2");
    }
    void theCopyThatWasNotBinnedIsTheOneThatCounts() {
        OldDevice old(4);
        old.add(played("rise", 2, "trick 2; trick 2; end"), "v", "0 2", {}, true);
        old.add(played("rise", 2, "trick 1; end"), idForACopyOf("v"), "1 0", "v");
        QCOMPARE(old.season(), "Ana 1/1 1, Bo 0/1 2");
    }
    void twoRecordsThatHadNoIdStayTwoGames() {
        OldDevice old(4);
        const QString id = facts::idFrom("their first line");
        old.add(played("rise", 2, "trick 1; end"), id, "1 0");
        old.add(played("rise", 2, "trick 2; end"), idForACopyOf(id), "0 1", id);
        QCOMPARE(old.season(), "Ana 1/2 3, Bo 1/2 3");
    }
    void aNameThatCameBackInACopyIsErasedAgain() {
        OldDevice old(4);
        for (const QString name : {"Anonymous 1", "Quentin"}) {
            Session session = newSession("open", asPlayers({name, "Bo"}));
            session.header().players[0].id = "q";
            play(session, QString("score 1 points=1 memo=\"for %1\"; end").arg(name));
            old.add(session, old.games == 0 ? "v" : idForACopyOf("v"), "1 0||1 2|1|0 1|",
                    old.games == 0 ? "" : "v");
        }
        Store fresh;
        fresh.restore(old.backup());
        QCOMPARE(fresh.season(), "Anonymous 1 1/1, Bo 0/1");
        QVERIFY(!fresh.holds("Quentin"));
    }
    void twoSpellingsOfTheFirstReleaseAreOnePerson() {
        OldDevice old(1);
        for (const QString name : {"Jean Paul", "Jean\u00a0Paul"}) {
            Session session = newSession("rise", asPlayers({name, "Zoé"}));
            play(session, "trick 1; end");
            old.add(session, name, "1 0");
        }
        QCOMPARE(old.season(), "Jean Paul 2/2 2, Zoé 0/2 4");
    }
    void everyShapeOfResultIsRead_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("scores");
        QTest::addColumn<QString>("season");
        const QString played = "trick 1;";
        QTest::newRow("named") << played << "4 4* -"
                               << "Bo 1/1 1, Ana 0/1 2, Chloé 0/1 0";
        QTest::newRow("teams") << played << "9 2 9|lowest|2 1 2|2|0 1 0|"
                               << "Bo 1/1 1, Ana 0/1 2, Chloé 0/1 2";
        QTest::newRow("winners only") << played << "- - -||0 0 0|3|0 1 2|- - -"
                                      << "Chloé 1/1 1, Ana 0/1 2, Bo 0/1 2";
        for (const char* script :
             {"", "trick 1; undo;", "trick 1; retract entry=1;", "dealer 1; reseat 1 other=2;",
              "trick 1; trick 2; correct changes=[{'entry':1},{'entry':2}];",
              "trick 1; amend entry=1 with={'do':'dealer','player':1};"})
            QTest::addRow("[%s]", script) << script << "0 0 0"
                                          << "Ana 0/0 0, Bo 0/0 0, Chloé 0/0 0";
        for (const char* script : {"trick 1; undo; redo;", "trick 1; retract entry=1; undo;",
                                   "trick 1; trick 2; correct changes=[{'entry':2}];"})
            QTest::addRow("[%s]", script) << script << "1 0 0"
                                          << "Ana 1/1 1, Bo 0/1 2, Chloé 0/1 2";
    }
    void everyShapeOfResultIsRead() {
        QFETCH(const QString, script);
        QFETCH(const QString, scores);
        OldDevice old(4);
        old.add(played("rise", 3, script + "end"), "v", scores);
        QTEST(old.season(), "season");
    }
};

CROUPIER_SUITE(UpgradesTest)
#include "tst_upgrades.moc"
