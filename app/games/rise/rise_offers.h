#pragma once

#include "app/games/rise/rise_view.h"

// What the host and the scorer may do at a table of Rise. The other roles only watch.
namespace croupier::rise {

struct ContractView {
    VIEW_TYPE(ContractView, contractView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    // Empty until it is revealed.
    VIEW_FIELD(QString, family);
    VIEW_FIELD(QString, sum);
};

// The end of a round, as it would be scored.
struct Scoring {
    VIEW_TYPE(Scoring, scoring);
    // A pile that is still to be counted has -1 cards.
    VIEW_FIELD(QList<croupier::rise::BaseView>, piles);
    VIEW_FIELD(croupier::rise::BaseView, nextToCount);
    VIEW_FIELD(bool, counted);
    VIEW_FIELD(bool, miscount);
    VIEW_FIELD(QString, verdict);
    VIEW_FIELD(QList<croupier::rise::BaseView>, ranking);
    VIEW_FIELD(QList<croupier::rise::ContractView>, contracts);
    VIEW_FIELD(croupier::Offer, offer);
    // For each family: what was counted by hand, if anything, and the pile as the entries have it.
    QStringList byHand{};
    QList<int> followed{};

    // What to ask `scoring` with, after one more pile or contract.
    [[nodiscard]] Q_INVOKABLE QList<QString> countWith(const QString& family, int cards) const;
    [[nodiscard]] Q_INVOKABLE QList<QString> contractsWith(int seat, const QString& family) const;
};

struct RiseOffers {
    VIEW_TYPE(RiseOffers, riseOffers);
    Viewpoint viewpoint{};
    // Its blanks are the player and, while the piles are followed, the family and the number of cards.
    VIEW_FIELD(croupier::Offer, trick);
    VIEW_FIELD(croupier::Offer, reinforce);
    // One for each suit, named after it. The blanks of each are the player, then any bases.
    VIEW_FIELD(QList<croupier::Offer>, powers);
    VIEW_FIELD(croupier::Offer, king);
    // Its blanks are the player and the points.
    VIEW_FIELD(croupier::Offer, adjust);
    VIEW_FIELD(croupier::Offer, dealer);
    VIEW_FIELD(croupier::Offer, opener);
    VIEW_FIELD(croupier::Offer, reseat);
    // Shown only for a tie.
    VIEW_FIELD(croupier::Offer, extraRound);
    VIEW_FIELD(croupier::Offer, nameWinner);

    // Both lists start empty, and grow through `countWith` and `contractsWith`.
    [[nodiscard]] Q_INVOKABLE croupier::rise::Scoring scoring(const QList<QString>& count,
                                                              const QList<QString>& contracts) const;
};

RiseOffers offersFor(const Viewpoint& viewpoint);

} // namespace croupier::rise
