#include "app/games/open/wording.h"

#include "app/interfaces/reseating.h"

namespace croupier::open {
namespace {

struct Teller {
    const State& state;
    const Outcome& outcome;
    const Names& names;

    QString operator()(const Round& entry) const {
        QStringList cells;
        for (const int side : state.playing())
            cells.append(sideText(state.sides[side], names) + u' ' +
                         wording::number(state.rounds.last().points[side]));
        const QString closing = outcome.doubled ? Tr::tr("%1 closed, and is doubled") : Tr::tr("%1 closed");
        return wording::withReason(
            wording::labelled(Tr::tr("Round %1").arg(state.rounds.size()), cells.join(" · ")),
            wording::joined({outcome.excess
                                 ? Tr::tr("%1 from the usual sum").arg(wording::withSign(outcome.excess))
                                 : QString(),
                             entry.closer ? closing.arg(names[*entry.closer]) : QString()}));
    }
    QString operator()(const AddScore& entry) const {
        return wording::withReason(wording::labelled(accountText(accountOf(entry.player), state, names),
                                                     wording::withSign(entry.points)),
                                   wording::isolated(entry.memo));
    }
    QString operator()(const Pay& entry) const {
        const QString ends =
            accountText(entry.from, state, names) + " → " + accountText(entry.to, state, names);
        return wording::withReason(wording::labelled(ends, amountText(entry.amount, state.options)),
                                   wording::isolated(entry.memo));
    }
    QString operator()(const Join& entry) const {
        const QString name = names[Seat::at(state.players() - 1)];
        const Points start = outcome.postings.value(0).amount;
        return wording::withReason(
            entry.team ? Tr::tr("%1 joins team %2").arg(name, QString::number(*entry.team))
                       : Tr::tr("%1 joins the table").arg(name),
            start ? Tr::tr("starting with %1").arg(amountText(start, state.options)) : QString());
    }
    QString operator()(const Leave& entry) const {
        return Tr::tr("%1 leaves the table").arg(names[entry.player]);
    }
    QString operator()(const Dealer& entry) const { return Tr::tr("%1 deals").arg(names[entry.player]); }
    QString operator()(const Reseat& entry) const { return reseatSentence(entry, names); }
    QString operator()(const ComeBack& entry) const {
        const Points score = state.score(state.sideOf(entry.player));
        return wording::withReason(Tr::tr("%1 is back at the table").arg(names[entry.player]),
                                   outcome.postings.isEmpty()
                                       ? QString()
                                       : Tr::tr("raised to the worst score, %1").arg(wording::number(score)));
    }
    QString operator()(const TarotDeal& entry) const {
        const QJsonObject said = entryJson(GameMove(entry));
        const auto term = [&](const char* key) {
            return said.contains(key)
                       ? wording::labelled(labelFor(key), labelFor(said[key].toString())).toLower()
                       : QString();
        };
        QStringList details{entry.partner.value_or(entry.taker) != entry.taker
                                ? Tr::tr("with %1").arg(names[entry.partner.value_or(entry.taker)])
                                : QString(),
                            term("petit"), term("slam")};
        for (const QJsonValue handful : said["handfuls"].toArray())
            details.append(Tr::tr("%1 handful").arg(labelFor(handful.toString()).toLower()));
        details.append(entry.out.isEmpty() ? QString() : Tr::tr("without %1").arg(names.list(entry.out)));
        const QString deal = Tr::tr("%1’s %2, %3")
                                 .arg(names[entry.taker], labelFor(said["contract"].toString()).toLower(),
                                      outcomeText(countOf(entry)));
        return wording::withReason(deal, wording::joined(details)) + " · " +
               wording::withSign(state.rounds.last().points[state.sideOf(entry.taker)]);
    }
    QString operator()(const BeloteDeal& entry) const {
        const BeloteCount& count = outcome.belote;
        const auto [ours, theirs] = std::pair(count.takers.announcements, count.defence.announcements);
        return wording::withReason(
            Tr::tr("%1 takes, %2: %3 to %4")
                .arg(names[entry.taker], verdictText(count.verdict), wording::number(count.takersScore),
                     wording::number(count.defenceScore)),
            wording::joined({entry.capot ? Tr::tr("capot") : QString(),
                             entry.belote ? Tr::tr("belote for %1").arg(names[*entry.belote]) : QString(),
                             ours > 0 ? Tr::tr("the takers announce %1").arg(ours) : QString(),
                             theirs > 0 ? Tr::tr("the defence announces %1").arg(theirs) : QString(),
                             heldOverText(count)}));
    }
    QString operator()(const Fill& entry) const {
        const Side& side = state.sides[state.sideOf(entry.player)];
        return wording::labelled(
            wording::joined({sideText(side, names), state.options.sheet[entry.row - 1].name}),
            wording::number(side.cells[entry.row - 1].points.value_or(Points())));
    }
    [[nodiscard]] QString staked(const QString& sentence, const Staking& entry) const {
        return sentence.arg(names[entry.player], amountText(entry.amount, state.options));
    }
    QString operator()(const BuyIn& entry) const {
        return state.is(Scoring::Cash) ? staked(Tr::tr("%1 buys in for %2"), entry)
                                       : Tr::tr("%1 rebuys").arg(names[entry.player]);
    }
    QString operator()(const CashOut& entry) const {
        return staked(state.is(Scoring::Cash) ? Tr::tr("%1 cashes out %2") : Tr::tr("%1 has %2"), entry);
    }
    QString operator()(const Assets& entry) const {
        return staked(Tr::tr("What %1 owns is worth %2"), entry);
    }
    QString operator()(const KnockOut& entry) const {
        const QString out = isBanked(state) ? Tr::tr("%1 goes bankrupt") : Tr::tr("%1 is knocked out");
        return wording::withReason(
            out.arg(names[entry.player]),
            entry.to == bank ? QString() : Tr::tr("%1 takes over").arg(accountText(entry.to, state, names)));
    }
    QString operator()(const SetTarget& entry) const {
        return Tr::tr("The target is now %1").arg(amountText(entry.target, state.options));
    }
    QString operator()(const ExtraRound& /*entry*/) const { return Tr::tr("One more round settles the tie"); }
    QString operator()(const PastResult& entry) const {
        QStringList cells;
        for (const Finish& finish : entry.players)
            cells.append(
                wording::withReason(wording::joined({names[Seat::at(cells.size())], finish.score}, " "),
                                    finish.won ? Tr::tr("won") : QString()));
        return wording::labelled(Tr::tr("Result"), cells.join(" · "));
    }
    QString operator()(const End& /*entry*/) const { return Tr::tr("The game is over"); }
};

} // namespace

QString outcomeText(const TarotCount& count) {
    if (count.margin == 0)
        return Tr::tr("just made");
    return (count.made ? Tr::tr("made by %1") : Tr::tr("down by %1")).arg(count.margin);
}

QString verdictText(BeloteCount::Verdict verdict) {
    return QStringList{Tr::tr("made"), Tr::tr("down"), Tr::tr("tied")}.at(static_cast<int>(verdict));
}

QString heldOverText(const BeloteCount& count) {
    if (count.collected > 0)
        return Tr::tr("with the %1 that were held over").arg(count.collected);
    return count.heldOver > 0 ? Tr::tr("%1 held over").arg(count.heldOver) : QString();
}

QString sentenceFor(const PositionOf<Game>& position, const Names& names) {
    return std::visit(Teller{position.state(), position.outcome(), names}, position.entry());
}

} // namespace croupier::open
