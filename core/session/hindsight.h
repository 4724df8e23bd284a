#pragma once

#include "core/session/session.h"

// What a game knows about the entries that follow a corrected one. retelling.h puts it to use.
namespace croupier {

// One thing to do to the log.
struct Edit {
    int entry = 0;
    // Empty to take the entry back or, with `before`, to put nothing in.
    Move move{};
    // The move is put in before that entry, instead of taking its place.
    bool before = false;
};

// What the table is asked, when only it can know.
enum class Topic {
    None,
    // Whether the slip touched another entry too.
    SameSlip,
    // What an entry really was.
    WhichWay,
    // What came before an entry: a decision that is now owed, a die that is now owed, or a choice that is now
    // offered.
    Decision,
    Die,
    Choice,
};

// With no edits, the entry stays as it is. With no topic, the first edit that the rules allow is made.
struct Upshot {
    QList<Edit> edits{};
    Topic topic = Topic::None;
    Seat seat{};
    // The first edit stands unless the table says otherwise.
    bool presumed = false;
};

// A later entry, as a corrected game comes to it.
struct Passage {
    const Session& session;
    // The edits so far, and the one that was asked for.
    const QList<Edit>& edits;
    const Edit& wanted;
    int entry = 0;
    const Move& move;
    // The game just before it: as it was logged, and as corrected.
    const Position& was;
    const Position& now;
    // The topics to which the table has just answered that nothing came first.
    const QList<Topic>& declined;

    [[nodiscard]] bool allows(const Move& other) const { return static_cast<bool>(now.after(other, entry)); }
    [[nodiscard]] Edit instead(Move other) const { return {entry, std::move(other)}; }
    [[nodiscard]] Edit first(Move other) const { return {entry, std::move(other), true}; }
    [[nodiscard]] Edit kept() const { return instead(move); }
    [[nodiscard]] Edit takenBack() const { return instead({}); }
    [[nodiscard]] Edit nothingFirst() const { return first({}); }
};

// As it stands, it suits a game whose entries are all plain facts.
struct Hindsight {
    Hindsight() = default;
    Q_DISABLE_COPY_MOVE(Hindsight)
    virtual ~Hindsight() = default;

    // It is asked again after each move that is put in before the entry.
    [[nodiscard]] virtual Upshot review(const Passage& /*passage*/) const { return {}; }
    // Amends of other entries, any one of which may belong to the same slip as this amend.
    [[nodiscard]] virtual QList<Edit> counterparts(const Session& /*session*/, const Edit& /*amend*/) const {
        return {};
    }
};

} // namespace croupier
