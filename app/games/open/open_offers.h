#pragma once

#include "app/games/open/drafts/drafts.h"
#include "app/games/open/open_view.h"

namespace croupier::open {

struct OpenOffers {
    VIEW_TYPE(OpenOffers, openOffers);
    Viewpoint viewpoint{};
    VIEW_FIELD(croupier::Offer, score);
    VIEW_FIELD(croupier::Offer, join);
    VIEW_FIELD(croupier::Offer, leave);
    VIEW_FIELD(croupier::Offer, comeBack);
    VIEW_FIELD(croupier::Offer, dealer);
    VIEW_FIELD(croupier::Offer, reseat);
    VIEW_FIELD(croupier::Offer, setTarget);
    VIEW_FIELD(croupier::Offer, extraRound);
    VIEW_FIELD(croupier::Offer, bankruptcy);
    // At a cash game or a last count, in place of the table's own.
    VIEW_FIELD(croupier::Offer, end);

    // In these, `round` is the one to correct, or 0 for a new one. A cell that is not typed is empty.
    [[nodiscard]] Q_INVOKABLE croupier::open::RoundDraft draft(const QList<QString>& typed, int cursor,
                                                               int round) const;
    [[nodiscard]] Q_INVOKABLE croupier::open::DealDraft deal(const QString& text, int round) const;
    // A round keeps its entry when those before it change. Both give 0 for none.
    [[nodiscard]] Q_INVOKABLE int entryOf(int round) const;
    [[nodiscard]] Q_INVOKABLE int roundOf(int entry) const;
    // Whether that draft is the game's latest entry, or what the round that it corrects now says.
    [[nodiscard]] Q_INVOKABLE bool holds(const croupier::Offer& draft) const;
    // What correcting that side's cell starts from; or that deal, which is empty for a plain round.
    [[nodiscard]] Q_INVOKABLE QList<QString> typedFor(int round, int side) const;
    [[nodiscard]] Q_INVOKABLE QString dealAt(int round) const;

    // Both count from 0.
    [[nodiscard]] Q_INVOKABLE croupier::open::CellDraft cell(int side, int row, const QString& typed) const;

    // `account` is an index, or -1 for none yet.
    [[nodiscard]] Payment payment(int account, Points amount) const;
    [[nodiscard]] Q_INVOKABLE croupier::open::MoneyDraft paying(int account, const QString& typed) const;
    [[nodiscard]] Q_INVOKABLE croupier::open::MoneyDraft staking(int account, const QString& typed,
                                                                 bool counting) const;
};

OpenOffers offersFor(const Viewpoint& viewpoint);

// For the drafts. The game as it was just before that round, or as it is.
const State& stateBefore(const Moment& moment, int round);
// It adds that round, or corrects it.
Offer roundOffer(const Viewpoint& viewpoint, Offer draft, const GameMove& entry, int round);
QString whyUnreadable(const Refusal& refusal);

} // namespace croupier::open
