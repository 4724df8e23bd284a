#pragma once

#include "app/interfaces/game_roles.h"

// A scorer keeps a table's whole score from a phone, or sends just its result.
namespace croupier::phones {

// The game's own screen, with what every game gets: a result, a form for any other entry, and the end.
Screen scorerScreen(const Phone& phone);

// Whether that entry is a result which the table's own rules cannot take.
bool isForeignResult(const Session& table, const QJsonObject& entry);
// The game that is to take that table's place; or why there is none.
Result<Session, QString> resultInPlaceOf(const Session& table, const QJsonObject& entry);

} // namespace croupier::phones
