#include "core/rise/hindsight.h"

#include "core/rise/game.h"

namespace croupier::rise {
namespace {

struct RiseHindsight final : Hindsight {
    [[nodiscard]] Upshot review(const Passage& passage) const override {
        const auto& move = std::any_cast<const GameMove&>(passage.move);
        // A round that was scored stays scored, even if its count now comes out wrong.
        if (const auto* scoring = std::get_if<ScoreRound>(&move))
            return {{passage.kept(),
                     passage.instead(GameMove(ScoreRound{scoring->contracts, scoring->piles, true}))}};
        if (!std::holds_alternative<NameWinner>(move) && !std::holds_alternative<ExtraRound>(move))
            return {};
        // The table settled one tie. Only it can say whether that holds for another.
        const bool sameTie = tied(PositionOf<Game>::from(passage.was).state()) ==
                             tied(PositionOf<Game>::from(passage.now).state());
        return {{passage.kept(), passage.takenBack()}, sameTie ? Topic::None : Topic::WhichWay};
    }
};

} // namespace

const Hindsight& hindsight() {
    static const RiseHindsight instance;
    return instance;
}

} // namespace croupier::rise
