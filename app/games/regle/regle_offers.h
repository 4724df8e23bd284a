#pragma once

#include "app/games/regle/wording.h"

// What a role may do at a table of Jeu de la Règle.
namespace croupier::regle {

struct PlayerOffers {
    VIEW_TYPE(PlayerOffers, playerOffers);
    // At the lowest stake, and without a word: both can follow.
    VIEW_FIELD(croupier::Offer, propose);
    // Its blanks are the word and the rule.
    VIEW_FIELD(croupier::Offer, counter);
    VIEW_FIELD(croupier::Offer, fold);
    VIEW_FIELD(croupier::Offer, call);
    VIEW_FIELD(croupier::Offer, raise);
    // Its blanks are the rule and, for the host, its criteria.
    VIEW_FIELD(croupier::Offer, stateRule);
    // Its blank is the flaw.
    VIEW_FIELD(croupier::Offer, reject);
    VIEW_FIELD(croupier::Offer, award);
};

struct RegleOffers {
    VIEW_TYPE(RegleOffers, regleOffers);
    Viewpoint viewpoint{};
    QList<PlayerOffers> players{};
    VIEW_FIELD(croupier::Offer, pilot);
    VIEW_FIELD(croupier::Offer, strike);
    VIEW_FIELD(croupier::Offer, banco);
    VIEW_FIELD(croupier::Offer, closeProposals);
    VIEW_FIELD(croupier::Offer, bancoStands);
    // With more than two contenders, its blank is the list of those who take part.
    VIEW_FIELD(croupier::Offer, battle);
    // For the rule on trial: its two verdicts, of which the first may take the word found; and stating it.
    VIEW_FIELD(croupier::Offer, ruleFails);
    VIEW_FIELD(croupier::Offer, ruleHolds);
    VIEW_FIELD(croupier::Offer, trialRule);
    VIEW_FIELD(croupier::Offer, join);
    VIEW_FIELD(croupier::Offer, reseat);
    VIEW_FIELD(croupier::Offer, leave);
    VIEW_FIELD(croupier::Offer, adjust);
    VIEW_FIELD(croupier::Offer, voidRound);

    [[nodiscard]] Q_INVOKABLE croupier::regle::PlayerOffers of(int seat) const {
        return players.value(seat - 1);
    }
    // These complete the bid that has that number.
    [[nodiscard]] Q_INVOKABLE croupier::Offer wordFor(int entry) const;
    [[nodiscard]] Q_INVOKABLE croupier::Offer stakeFor(int entry) const;
    // For a rule that was typed in that entry, and that the app understands: "dismiss" stops checking it, and
    // "check" starts again. Its caption is what was understood.
    [[nodiscard]] Q_INVOKABLE croupier::Offer checking(int entry) const;
};

RegleOffers offersFor(const Viewpoint& viewpoint);
// One that is allowed, if any is.
Adjust sampleAdjustment(const State& state);

} // namespace croupier::regle
