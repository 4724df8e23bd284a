#include "core/open/hindsight.h"

#include "core/open/game.h"

namespace croupier::open {
namespace {

struct OpenHindsight final : Hindsight {
    // A tie that never was needs no play-off.
    [[nodiscard]] Upshot review(const Passage& passage) const override {
        if (!std::holds_alternative<ExtraRound>(std::any_cast<const GameMove&>(passage.move)))
            return {};
        return {{passage.kept(), passage.takenBack()}};
    }
};

} // namespace

const Hindsight& hindsight() {
    static const OpenHindsight instance;
    return instance;
}

} // namespace croupier::open
