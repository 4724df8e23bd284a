#pragma once

#include "app/table/phones/submission.h"
#include "core/session/session.h"

// Two bankers, or a banker and the host, saw the same pawn pass.
namespace croupier::phones {

inline constexpr int echoSeconds = 30;

// The standing entries that were made, corrected or brought back since the game had `count`.
QList<int> changedSince(const Session& session, int count);
// The entries that may already record the event of that move, which has its id and role. Oldest first.
QList<int> echoesOf(const Session& session, const Action& move, const Submission& submission);

} // namespace croupier::phones
