#pragma once

#include "app/interfaces/role.h"
#include "core/session/session.h"

namespace croupier::phones {

// An entry that is not in the log, in words, as it would have gone when the game had `count` entries.
// It tells nothing that the role could not see.
QString nameOfEntry(const Role& role, const Session& session, const QJsonObject& entry, int count);

} // namespace croupier::phones
