#pragma once

#include "app/interfaces/role.h"
#include "app/table/phones/submission.h"
#include "app/table/preview.h"
#include "core/session/session.h"

// Every entry that a phone sends passes here, and nowhere else.
namespace croupier::phones {

bool alreadyEntered(const Role& role, const Session& session, const QString& id);
// What to enter, with its id and role, for one that is not in the game already.
Result<QJsonObject, Rebuff> admit(const Role& role, const Session& session, const Submission& submission);
// The correction to put to the host.
Result<Action, Rebuff> admitRequest(const Role& role, const Session& session, const Submission& submission);

// Why an official may not make this correction alone. Empty if it changes nothing but their own entries.
std::optional<QString> whyOnlyTheHost(const Role& role, const Session& session, const Action& correction,
                                      const Preview& preview);

} // namespace croupier::phones
