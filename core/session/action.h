#pragma once

#include "core/session/rules.h"

namespace croupier {

// What a correction does to one older entry.
struct Change {
    int target = 0;
    // What takes its place. Empty if it is taken back.
    Move with{};
};

// One entry of a record: a move of the game, or one of the six that every game has.
struct Action {
    enum class Kind { Play, Undo, Redo, Retract, Amend, Correct, Insert };

    Kind kind = Kind::Play;
    Move move{};
    // A retract and an amend have one.
    QList<Change> changes{};
    // Milliseconds of play.
    std::optional<qint64> at{};
    // For an entry from a phone: the id that makes a retry count once, and the role that made it. A record
    // calls that role "seat".
    QString id{};
    QString role{};
    // For an insert, which makes room for a missed move: the move that comes after it.
    int before = 0;

    [[nodiscard]] bool corrects() const { return !changes.isEmpty(); }
    [[nodiscard]] int target() const { return corrects() ? changes.first().target : 0; }
    // The place in `changes` of the one for that entry, which has one.
    [[nodiscard]] qsizetype changeFor(int number) const;
};

Result<Action> readAction(const QJsonObject& json, const Rules& rules);
QJsonObject writeAction(const Action& action, const Rules& rules);

} // namespace croupier
