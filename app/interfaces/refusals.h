#pragma once

#include "app/interfaces/game_module.h"
#include "db/game_store.h"

namespace croupier::wording {

// A screen calls a field by its label; a message about a file calls it by its key.
enum class FieldNames { Labels, Keys };

// `game` and `session` are null where there is none yet.
QString refusal(const Refusal& refusal, const GameModule* game, const Session* session,
                FieldNames fieldNames = FieldNames::Labels);
QString recordError(const RecordError& error);
QString storageError(const StorageError& error);
// For a change that was therefore not made.
QString notSaved(const StorageError& error);

// The game's label for a key, or else the one that all games share.
QString label(const GameModule* game, const QString& key);

} // namespace croupier::wording
