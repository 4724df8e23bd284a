#pragma once

#include "app/interfaces/game_module.h"
#include "core/values/place.h"
#include "db/classes.h"
#include "db/game_store.h"

// Who goes where, before the tables exist.
namespace croupier {

struct Guest : Participant {
    // None for one who was absent at the deal. One who is marked absent afterwards leaves a gap.
    std::optional<Place> place{};
    bool absent = false;
};

struct Plan {
    const GameModule* game = nullptr;
    // One of the game's.
    QString way{};
    classes::SchoolClass schoolClass{};
    QList<Guest> guests{};
    // Their names.
    QStringList tables{};

    [[nodiscard]] const GameGathering& rules() const { return *game->setup.gathering(); }
    // Of those who are not absent, at random. With 0 tables, as many as suit them.
    void deal(int tableCount = 0);
    [[nodiscard]] QStringList namesAt(const Place& place) const;
    // Or what is wrong, and at which table.
    [[nodiscard]] Result<QList<Header>, QString> headers(const QJsonObject& options,
                                                         const QJsonObject& preferences = {}) const;
};

// All or none. No clock runs, and each waits for its bell. Tables that have no time of dealing make a new
// deal. Returns their ids.
QStringList storeTables(GameStore& store, const QList<Header>& headers, const Instant& now);

} // namespace croupier
