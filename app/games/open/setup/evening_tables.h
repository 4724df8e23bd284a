#pragma once

#include "app/interfaces/game_parts.h"

// The open table at a club's evening: each template is a game, and any other name gets a plain sheet.
namespace croupier::open {

QList<Playable> templatesToPlay(Database& database);
QJsonObject eveningOptions(const Playable& game, int players, Database& database);
// As the latest game of that name had it, or else its template.
bool lowestWinsAt(const QString& name, Database& database);

} // namespace croupier::open
