#pragma once

#include "app/interfaces/game_module.h"
#include "db/database.h"

// The games that an evening can draw tables for.
namespace croupier::club {

// Our own, those with a template, then any other that was played here. Each has the sizes last given to it.
QList<Playable> playables(Database& database);
// One of those, whatever its capitals, or else a new one with a plain sheet.
Playable playableNamed(const QString& name, Database& database);
void remember(const Playable& game, Database& database);
Result<Header> tableOf(const Playable& game, const QStringList& names, Database& database);

} // namespace croupier::club
