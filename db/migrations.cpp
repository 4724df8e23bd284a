#include "db/migrations.h"

#include "core/values/word_set.h"
#include "db/backups.h"
#include "db/outcomes.h"

#include <QJsonDocument>

namespace croupier {
namespace {

constexpr int applicationId = 0x43524F55; // "CROU"

int storedVersion(Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

// Until version 2, only its id told that a game had parted ways with another.
void markCopies(Database& database) {
    QHash<QString, QString> originals;
    for (const Row& row : database.run("SELECT id FROM games"))
        originals.insert(row[0].toString(), row[0].toString());
    for (const QString& id : originals.keys())
        for (QString copy = idForACopyOf(id); originals.contains(copy); copy = idForACopyOf(copy))
            originals[copy] = originals.value(id);
    for (auto game = originals.cbegin(); game != originals.cend(); ++game) {
        if (game.key() == game.value())
            continue;
        const QVariant text = database.value("SELECT header FROM games WHERE id = ?", {game.key()});
        QJsonObject header = QJsonDocument::fromJson(text.toByteArray()).object();
        if (header.isEmpty())
            continue;
        header.insert("copy_of", game.value());
        database.run("UPDATE games SET copy_of = ?, header = ? WHERE id = ?",
                     {game.value(), QString::fromUtf8(jsonLine(header)), game.key()});
    }
}

// Until version 2, a kind of space or of apostrophe made another person.
void joinNamesakes(Database& database) {
    for (const Row& row : database.run("SELECT id, name, comparable FROM players")) {
        const QString key = nameKey(row[1].toString());
        if (key == row[2])
            continue;
        if (const QVariant namesake = database.value("SELECT id FROM players WHERE comparable = ?", {key});
            namesake.isValid()) {
            database.run("UPDATE seats SET player = ? WHERE player = ?", {namesake, row[0]});
            database.run("DELETE FROM players WHERE id = ?", {row[0]});
        } else {
            database.run("UPDATE players SET comparable = ? WHERE id = ?", {key, row[0]});
        }
    }
}

void fillOutcomes(Database& database) {
    for (const Row& row : database.run("SELECT game FROM progress WHERE finished"))
        outcomes::refresh(database, row[0].toLongLong());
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
        R"(CREATE TABLE drafts (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                name TEXT NOT NULL,
                texts TEXT NOT NULL,
                PRIMARY KEY (game, name)) WITHOUT ROWID)",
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
                UNIQUE (game, role, id)))"};
    static const QList<Migration> all{{first},
                                      {second,
                                       [](Database& database) {
                                           markCopies(database);
                                           joinNamesakes(database);
                                       }},
                                      {third},
                                      {fourth, fillOutcomes},
                                      {fifth, outcomes::forgetTheUnplayed}};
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
