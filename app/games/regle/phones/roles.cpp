#include "app/games/regle/phones/roles.h"

#include "app/games/regle/phones/screens.h"
#include "app/games/regle/wording.h"

namespace croupier::regle {
namespace {

// The bid is the croupier's. Its player only spells its word: once, or again while proposals are open.
bool spellsOwnWord(const Role& role, const Session& session, const Action& amend) {
    if (!session.stands(amend.target()))
        return false;
    const State& state = stateOf(session.position());
    const auto* before = std::get_if<Propose>(std::any_cast<GameMove>(&session.currentMove(amend.target())));
    const auto* after = std::get_if<Propose>(std::any_cast<GameMove>(&amend.changes.first().with));
    if (!before || !after || before->player != role.player || after->player != role.player ||
        before->stake != after->stake || after->word.isEmpty())
        return false;
    const SharedList<Proposal>& proposals = state[role.player].proposals;
    const bool inPlay = !proposals.isEmpty() && proposals.last().entry == amend.target();
    if (before->word.isEmpty())
        return inPlay || state.series.last().entry == amend.target();
    return inPlay && state.phase == Phase::Proposals &&
           session.at(session.at(amend.target()).version).action.role == role.id();
}

class RegleRoles final : public phones::GameRoles {
public:
    [[nodiscard]] bool grants(const Role& role, const Session& session, const Action& action) const override {
        if (action.corrects())
            return spellsOwnWord(role, session, action);
        const State& state = stateOf(session.position());
        return std::visit(
            [&]<class One>(const One& entry) {
                if constexpr (OneOf<One, Fold, Call, Raise>)
                    return entry.player == role.player;
                // A battle is fought over the rule as it was said.
                if constexpr (OneOf<One, StateRule>)
                    return entry.player == role.player &&
                           (state.phase != Phase::Battle || state[role.player].rule.isEmpty());
                return false;
            },
            std::any_cast<const GameMove&>(action.move));
    }
    [[nodiscard]] QJsonArray meaning(const Position& after) const override {
        const auto& position = PositionOf<Game>::from(after);
        const Outcome& outcome = position.outcome();
        // A move that wins the round is already in the next.
        const int round = position.state().round.number - (outcome.roundWinner && !after.finished() ? 1 : 0);
        return {round, std::holds_alternative<Call>(position.entry()) ? outcome.staked.value : 0};
    }
    // The croupier may have heard another decision, or other words for a rule, than the phone sends.
    [[nodiscard]] QJsonArray gist(const QJsonObject& entry) const override {
        const bool bets = QStringList{Fold::id, Call::id, Raise::id}.contains(entry["do"].toString());
        return {bets ? QJsonValue(Call::id) : entry["do"], entry["player"]};
    }
    [[nodiscard]] phones::Screen scorerScreen(const phones::Phone& phone) const override {
        return croupierScreen(phone);
    }

    [[nodiscard]] phones::Screen screen(const phones::Phone& phone) const override {
        return phone.role.player ? playerScreen(phone) : displayScreen(phone);
    }
};

} // namespace

const phones::GameRoles& roles() {
    static const RegleRoles instance;
    return instance;
}

} // namespace croupier::regle
