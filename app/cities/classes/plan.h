#pragma once

#include "app/cities/wording.h"
#include "core/cities/dealing.h"
#include "db/classes.h"
#include "db/game_store.h"

// Who goes where, before a class's tables exist.
namespace croupier::cities {

// The length that a lesson has, unless it is told another.
inline constexpr int usualMinutes = 45;

struct Pupil : Participant {
    // None for one who is absent.
    std::optional<Place> place = Place();
};

// The key of a table's preferences that names those bankers.
QString preferenceFor(Post banker);

struct Plan {
    using HeaderMaker = std::function<Result<Header>(const QJsonArray& players)>;

    classes::SchoolClass schoolClass{};
    QList<Pupil> pupils{};
    // Their names.
    QStringList tables{};

    // Of those who are not absent, at random.
    void deal(bool bankersInPairs);
    [[nodiscard]] QStringList namesAt(const Place& place) const;
    [[nodiscard]] QList<Newcomer> citizensAt(int table) const;
    // What would spoil that table's game, if anything.
    [[nodiscard]] QString remarkAbout(int table) const;
    // Or what is wrong, and at which table.
    [[nodiscard]] Result<QList<Header>, QString> headers(const HeaderMaker& make) const;
};

// All or none. No clock runs, and each waits for its bell. Returns their ids.
QStringList storeTables(GameStore& store, const QList<Header>& headers, const Instant& now);

} // namespace croupier::cities
