#pragma once

#include "core/session/rules.h"

namespace croupier {

// One entry of a record: a move of the game, or one of the four that every game has.
struct Action {
    enum class Kind { Play, Undo, Redo, Retract, Amend };

    Kind kind = Kind::Play;
    // What is played, or what an amend puts in the place of its target.
    Move move{};
    int target = 0;
    // Milliseconds of play.
    std::optional<qint64> at{};
    // For an entry from a shared table's seat: the id that makes a retry count once, and which seat it was.
    QString id{};
    QString seat{};

    [[nodiscard]] bool corrects() const { return kind == Kind::Retract || kind == Kind::Amend; }
};

Result<Action> readAction(const QJsonObject& json, const Rules& rules);
QJsonObject writeAction(const Action& action, const Rules& rules);

} // namespace croupier
