#include "app/games/open/wording.h"

#include "app/ground/wording/language.h"

namespace croupier::open {
namespace {

QString withCents(Points points) {
    return points.isWhole() ? wording::number(points)
                            : currentLocale().toString(points.units(), 'f', 2).replace(u'-', u'−');
}

QString aimOf(const Options& options) {
    if (options.scoring == Scoring::Cash)
        return Tr::tr("A score is the final stack, less what was bought.");
    if (options.scoring == Scoring::Knockout)
        return Tr::tr("The last side left wins.");
    return options.wins == Wins::Highest ? Tr::tr("The highest score wins.")
                                         : Tr::tr("The lowest score wins.");
}

} // namespace

QString amountText(Points points, const Options& options) {
    return options.unit.isEmpty() ? wording::number(points)
                                  : withCents(points) + u'\u00a0' + wording::isolated(options.unit);
}

QString gainText(Points points, const Options& options) {
    return (points > Points() ? "+" : "") + amountText(points, options);
}

QString moneyText(Points money, const Options& options) {
    return options.scoring == Scoring::Cash ? amountText(money, options) : withCents(money);
}

QString standingText(const State& state, int side) {
    const Side& own = state.sides[side];
    if (state.is(Scoring::Cash))
        return own.counted || state.over() ? gainText(state.score(side), state.options)
                                           : Tr::tr("in for %1").arg(amountText(own.bought, state.options));
    if (state.fallen.contains(side))
        return isBanked(state) ? Tr::tr("bankrupt") : Tr::tr("knocked out");
    return isScored(state, side) ? amountText(state.score(side), state.options) : Tr::tr("still in");
}

QString besidesText(const State& state, int side) {
    const Points besides = state.score(side) - state.sides[side].fromRounds;
    return besides ? wording::withSign(besides) : QString();
}

QString sideText(const Side& side, const Names& names) {
    return names.list(side.seats);
}

QString accountText(Account account, const State& state, const Names& names) {
    if (const Seat seat = seatOf(account))
        return sideText(state.sides[state.sideOf(seat)], names);
    return labelFor(accountNames().write(account).toString());
}

QString placeText(int place) {
    return place > 0 ? Tr::tr("No. %1").arg(place) : QString();
}

QString levelText(const Options& options, int level) {
    return options.levels.value_or(QStringList()).value(level - 1, Tr::tr("Level %1").arg(level));
}

QStringList termsOf(const Options& options) {
    QStringList terms{aimOf(options)};
    if (options.start)
        terms.append((options.scoring == Scoring::Cash ? Tr::tr("Everybody first buys in for %1.")
                                                       : Tr::tr("Each side starts with %1."))
                         .arg(amountText(options.start, options)));
    if (countsDown(options))
        terms.append(Tr::tr("What is typed is taken off."));
    if (options.fee && options.scoring == Scoring::Knockout)
        terms.append(
            Tr::tr(
                "A seat or a rebuy costs %1. The second gets %2% of it all, the third %3%, and the winner the rest.")
                .arg(moneyText(options.fee, options))
                .arg(options.secondPrize)
                .arg(options.thirdPrize));
    if (options.roundSum)
        terms.append(Tr::tr("A round adds up to %1.").arg(wording::number(*options.roundSum)));
    if (options.target)
        terms.append(
            Tr::tr("The game ends when a side reaches %1.").arg(amountText(*options.target, options)));
    if (options.rounds)
        terms.append(Tr::tr("The game ends after %Ln round(s).", nullptr, *options.rounds));
    if (options.turnSeconds)
        terms.append(Tr::tr("A turn lasts %1.").arg(wording::countdown(*options.turnSeconds * 1000LL)));
    if (options.levelSeconds &&
        options.levelLengths.count(*options.levelSeconds) == options.levelLengths.size())
        terms.append(Tr::tr("A level lasts %1.").arg(wording::countdown(*options.levelSeconds * 1000LL)));
    return terms;
}

} // namespace croupier::open
