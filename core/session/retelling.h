#pragma once

#include "core/session/hindsight.h"

namespace croupier {

// An edit, and the game just after its move. One without a move has no position.
struct Told {
    Edit edit{};
    PositionPtr position{};
};

struct Question {
    Topic topic = Topic::None;
    int entry = 0;
    Seat seat{};
    QList<Told> answers{};
    // -1 until there is one.
    int chosen = -1;
};

// A game, played again from a correction on.
struct Retelling {
    // In the order of play. They are whole only if there is no objection.
    QList<Told> edits{};
    // In the order in which they came up. Only the last can be unanswered, and the objection then says so.
    QList<Question> questions{};
    Objection objection{};
    // How many entries are taken back because the game is over before them.
    int pastTheEnd = 0;
};

// `answers` go with the questions, in order; -1 gives none. The entry that is edited stands.
Retelling retell(const Session& session, const Hindsight& hindsight, const Edit& wanted,
                 const QList<int>& answers = {});
// What to append: an insert for each move that is put in, then one correction.
QList<Action> actionsFor(const Session& session, const QList<Told>& edits);

} // namespace croupier
