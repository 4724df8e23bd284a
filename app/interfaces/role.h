#pragma once

#include "core/values/units.h"

#include <QString>

namespace croupier {

// What a device is to a table: its host, its scorer, the display, a player's, or one of the game's own
// officials'.
struct Role {
    QString kind{};
    Seat player{};

    static Role host() { return {}; }
    // It keeps the whole score, as the host does.
    static Role scorer() { return {"scorer"}; }
    static Role display() { return {"display"}; }
    static Role of(Seat seat) { return {"player", seat}; }
    // The reverse of `id`, for any text.
    static Role fromId(const QString& id) {
        const Role seated = of(Seat{std::max(0, id.section(u'_', 1).toInt())});
        return seated.id() == id ? seated : Role{id};
    }

    // As an entry and the database hold it: "display", "player_3", "banker_a".
    [[nodiscard]] QString id() const { return player ? kind + u'_' + QString::number(player.number) : kind; }
    [[nodiscard]] bool runsTheTable() const { return *this == host() || *this == scorer(); }
    [[nodiscard]] bool official() const { return !player && *this != display() && !runsTheTable(); }
    bool operator==(const Role&) const = default;
};

} // namespace croupier
