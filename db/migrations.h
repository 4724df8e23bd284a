#pragma once

#include <QStringList>

namespace croupier {

class Database;

struct Migration {
    QStringList statements;
    // What SQL cannot do, done after them.
    void (*rest)(Database&) = nullptr;
};

// Migration n takes the schema from version n - 1 to n.
const QList<Migration>& migrations();
int schemaVersion();

// Refuses, without touching it, another program's database or one from a newer release.
void checkCompatible(Database& database);
// All or nothing, and only once the database as it stands is among the automatic backups.
void migrate(Database& database, const QList<Migration>& steps = migrations());

} // namespace croupier
