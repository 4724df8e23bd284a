#pragma once

#include "db/game_store.h"

// The way back from a damaged database. Nothing else may have it open.
namespace croupier::recovery {

// The newest automatic backup that passes the integrity check; empty if none does.
QString soundBackup(const QString& databasePath);

// Moves the database and its log, unchanged, into a new folder beside it, which it returns. In its place
// goes the backup, or an empty database without one, plus every game that can still be read. Nothing is
// moved until that is ready.
QString replace(const QString& databasePath, const QString& backup, const RulesFinder& findRules,
                const Instant& now);

} // namespace croupier::recovery
