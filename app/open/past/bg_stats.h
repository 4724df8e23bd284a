#pragma once

#include "app/game/game_parts.h"

namespace croupier::open {

// The plays of a BG Stats export as past results, oldest first. None for any other file. See docs/past.md.
std::optional<ForeignFile> readBgStats(const QByteArray& bytes);

// What the open table adds outside its table.
struct PastExtras final : GameExtras {
    [[nodiscard]] bool leadsHome() const override { return false; }
    [[nodiscard]] std::optional<ForeignFile> readForeign(const QByteArray& bytes) const override {
        return readBgStats(bytes);
    }
};

} // namespace croupier::open
