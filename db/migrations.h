#pragma once

#include <QStringList>

namespace croupier {

class Database;

// Migration n takes the schema from version n - 1 to n.
const QList<QStringList>& migrations();
int schemaVersion();

// Refuses, without touching it, another program's database or one from a newer release.
void checkCompatible(Database& database);
// All or nothing, and only once the database as it stands is among the automatic backups.
void migrate(Database& database, const QList<QStringList>& steps = migrations());

} // namespace croupier
