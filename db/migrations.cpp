#include "db/migrations.h"

#include "db/backups.h"
#include "db/conversions.h"

namespace croupier {
namespace {

constexpr int applicationId = 0x43524F55; // "CROU"

int storedVersion(Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

} // namespace

// A released one is never edited.
const QList<Migration>& migrations() {
    static const QStringList first{
        R"(CREATE TABLE games (
                key INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                header TEXT NOT NULL))",
        // What lists show and search. `indexed` is how many entries `words` was made from.
        R"(CREATE TABLE catalogue (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                kind TEXT NOT NULL,
                started INTEGER NOT NULL,
                binned INTEGER NOT NULL DEFAULT 0,
                indexed INTEGER NOT NULL DEFAULT 0,
                labels TEXT NOT NULL DEFAULT '',
                folded_labels TEXT NOT NULL DEFAULT '',
                words TEXT NOT NULL DEFAULT ''))",
        "CREATE INDEX catalogue_by_date ON catalogue (binned, started)",
        R"(CREATE TABLE entries (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                number INTEGER NOT NULL,
                made_at INTEGER NOT NULL,
                entry TEXT NOT NULL,
                PRIMARY KEY (game, number)) WITHOUT ROWID)",
        // Apart from `games`, so that an entry rewrites one small row.
        R"(CREATE TABLE progress (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                entries INTEGER NOT NULL,
                finished INTEGER NOT NULL,
                scores TEXT NOT NULL,
                played INTEGER NOT NULL,
                updated_at INTEGER NOT NULL,
                clocks TEXT NOT NULL))",
        "CREATE INDEX progress_by_state ON progress (finished)",
        R"(CREATE TABLE players (
                id TEXT PRIMARY KEY,
                name TEXT NOT NULL,
                comparable TEXT NOT NULL UNIQUE,
                last_game INTEGER NOT NULL))",
        R"(CREATE TABLE seats (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                seat INTEGER NOT NULL,
                player TEXT NOT NULL REFERENCES players,
                PRIMARY KEY (game, seat)) WITHOUT ROWID)",
        "CREATE INDEX seats_by_player ON seats (player)",
        R"(CREATE TABLE kits (
                game TEXT NOT NULL,
                name TEXT NOT NULL,
                kit TEXT NOT NULL,
                PRIMARY KEY (game, name)))",
        R"(CREATE TABLE shares (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                port INTEGER NOT NULL,
                active INTEGER NOT NULL))",
        R"(CREATE TABLE tokens (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                role TEXT NOT NULL,
                token TEXT NOT NULL,
                PRIMARY KEY (game, role)) WITHOUT ROWID)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"};
    static const QStringList second{
        // A key is never given twice: another program may still have the erased game open.
        "CREATE TABLE last_game (key INTEGER NOT NULL)",
        "INSERT INTO last_game SELECT coalesce(max(key), 0) FROM games",
        "ALTER TABLE games ADD COLUMN copy_of TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX games_by_original ON games (copy_of)",
        // Searches ignore these strokes too.
        R"(UPDATE catalogue SET
                folded_labels = replace(replace(replace(folded_labels, 'ø', 'o'), 'ł', 'l'), 'đ', 'd'),
                words = replace(replace(replace(words, 'ø', 'o'), 'ł', 'l'), 'đ', 'd'))"};
    static const QStringList third{
        "CREATE TABLE classes (id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL)",
        // A pupil who is taken off the list stays in the games that they played.
        "ALTER TABLE players ADD COLUMN class TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX players_by_class ON players (class)",
        R"(CREATE TABLE class_tables (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                class TEXT NOT NULL,
                class_name TEXT NOT NULL,
                dealt INTEGER NOT NULL,
                number INTEGER NOT NULL))"};
    static const QStringList fourth{
        // The game that a table was named after, as it was typed and as it is compared.
        "ALTER TABLE catalogue ADD COLUMN subject TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE catalogue ADD COLUMN subject_key TEXT NOT NULL DEFAULT ''",
        // Who finished where. Empty until the game is over.
        "ALTER TABLE catalogue ADD COLUMN outcomes TEXT NOT NULL DEFAULT ''",
        R"(CREATE INDEX catalogue_by_season ON catalogue (binned, started, game, kind, subject_key, outcomes)
                WHERE outcomes != '')"};
    static const QStringList fifth{
        // Those of game 0 are of tables that are being set up.
        R"(CREATE TABLE drafts (
                game INTEGER NOT NULL,
                name TEXT NOT NULL,
                texts TEXT NOT NULL,
                PRIMARY KEY (game, name)) WITHOUT ROWID)",
        "CREATE TRIGGER drafts_go AFTER DELETE ON games BEGIN DELETE FROM drafts WHERE game = old.key; END",
        // What bankers have asked the host for. `answer` is 0 while one waits, and `entry` is empty
        // afterwards.
        R"(CREATE TABLE requests (
                key INTEGER PRIMARY KEY,
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                role TEXT NOT NULL,
                id TEXT NOT NULL,
                entry TEXT NOT NULL,
                version INTEGER NOT NULL,
                answer INTEGER NOT NULL DEFAULT 0,
                UNIQUE (game, role, id)))",
        R"(CREATE TABLE facts (
                topic TEXT NOT NULL,
                subject TEXT NOT NULL,
                detail TEXT NOT NULL,
                value TEXT NOT NULL,
                stamp INTEGER NOT NULL,
                PRIMARY KEY (topic, subject, detail)) WITHOUT ROWID)",
        "CREATE INDEX facts_by_detail ON facts (topic, detail)",
        // The games that were emptied from this device's bin.
        "CREATE TABLE graves (id TEXT PRIMARY KEY) WITHOUT ROWID",
        // Work that is owed: the copies of a game to settle or, for an empty root, backups to replace.
        "CREATE TABLE unsettled (root TEXT PRIMARY KEY) WITHOUT ROWID",
        "INSERT INTO unsettled SELECT DISTINCT copy_of FROM games WHERE copy_of != ''",
        "INSERT INTO facts SELECT 'old', id, '', '', 0 FROM games",
        "INSERT INTO facts SELECT 'bin', id, '', '1', 0 FROM games JOIN catalogue ON game = key WHERE binned",
        "INSERT INTO facts SELECT 'listed', id, '', listed, 0 FROM players WHERE class != ''",
        "INSERT INTO facts SELECT 'class', id, game, name, 1 FROM classes",
        R"(INSERT OR IGNORE INTO facts SELECT 'class', class, kind, class_name, 0
                FROM class_tables JOIN catalogue USING (game))",
        R"(INSERT OR IGNORE INTO facts SELECT 'class bin', class, '', '1', 0 FROM class_tables
                WHERE class NOT IN (SELECT id FROM classes))",
        "DROP TABLE classes", "ALTER TABLE class_tables DROP COLUMN class_name",
        R"(CREATE VIEW classes AS SELECT subject AS id, detail AS game, value AS name FROM facts
                WHERE topic = 'class' AND (subject NOT IN (SELECT subject FROM facts WHERE topic = 'class bin') OR
                    subject IN (SELECT class FROM class_tables CROSS JOIN catalogue USING (game) WHERE +binned = 0)))",
        // What results call them, and the fact that names or erases them.
        "ALTER TABLE players ADD COLUMN number INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN claim TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN named INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX players_by_number ON players (number)",
        R"(CREATE TABLE person_ids (
                alias TEXT PRIMARY KEY,
                person TEXT NOT NULL REFERENCES players ON DELETE CASCADE) WITHOUT ROWID)",
        "CREATE INDEX person_ids_by_person ON person_ids (person)",
        // For a version that does not count: the id of its game.
        "ALTER TABLE games ADD COLUMN version_of TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE catalogue ADD COLUMN disputed INTEGER NOT NULL DEFAULT 0",
        // It orders the games of one second, alike on every device.
        "ALTER TABLE catalogue ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        "UPDATE catalogue SET sequence = game", "DROP INDEX catalogue_by_season",
        "ALTER TABLE catalogue DROP COLUMN outcomes", "ALTER TABLE catalogue ADD COLUMN result BLOB",
        R"(CREATE INDEX catalogue_by_season ON catalogue (binned, started, sequence, kind, subject_key, result)
                WHERE result NOT NULL)"};
    static const QList<Migration> all{{first},
                                      {second, conversions::toSecond},
                                      {third},
                                      {fourth, conversions::toFourth},
                                      {fifth, conversions::toFifth}};
    return all;
}

int schemaVersion() {
    return static_cast<int>(migrations().size());
}

void checkCompatible(Database& database) {
    // In one statement, or another program could create the schema between the two.
    if (database
            .value("SELECT 1 FROM pragma_application_id, sqlite_master WHERE application_id != ? LIMIT 1",
                   {applicationId})
            .isValid())
        throw StorageError(StorageError::Cause::ForeignFile, {});
    if (storedVersion(database) > schemaVersion())
        throw StorageError(StorageError::Cause::NewerRelease, {});
}

void migrate(Database& database, const QList<Migration>& steps) {
    const int version = storedVersion(database);
    if (version == steps.size())
        return;
    if (version > 0)
        backups::makeAutomatic(database, QDateTime::currentDateTimeUtc());
    database.transaction([&] {
        for (const Migration& step : steps.mid(storedVersion(database))) {
            for (const QString& statement : step.statements)
                database.run(statement);
            if (step.rest)
                step.rest(database);
        }
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

} // namespace croupier
