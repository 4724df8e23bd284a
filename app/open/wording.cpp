#include "app/open/wording.h"

#include "app/game/reseating.h"

namespace croupier::open {
namespace {

struct Teller {
    const State& state;
    const Outcome& outcome;
    const Names& names;

    QString operator()(const Round& entry) const {
        QStringList cells;
        for (int side = 0; side < entry.points.size(); ++side)
            if (state.plays(side))
                cells.append(sideText(state.sides[side], names) + u' ' +
                             wording::number(entry.points[side].value));
        return wording::withReason(
            wording::labelled(Tr::tr("Round %1").arg(state.rounds.size()), cells.join(" · ")),
            outcome.excess ? Tr::tr("%1 from the usual sum").arg(wording::withSign(outcome.excess))
                           : QString());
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
        return entry.team ? Tr::tr("%1 joins team %2").arg(name, QString::number(*entry.team))
                          : Tr::tr("%1 joins the table").arg(name);
    }
    QString operator()(const Leave& entry) const {
        return Tr::tr("%1 leaves the table").arg(names[entry.player]);
    }
    QString operator()(const Dealer& entry) const { return Tr::tr("%1 deals").arg(names[entry.player]); }
    QString operator()(const Reseat& entry) const { return reseatSentence(entry, names); }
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

QString amountText(Points points, const Options& options) {
    return wording::joined({wording::number(points.value), wording::isolated(options.unit)}, "\u00a0");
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
    QStringList terms{options.wins == Wins::Highest ? Tr::tr("The highest score wins.")
                                                    : Tr::tr("The lowest score wins.")};
    if (options.start)
        terms.append(Tr::tr("Each side starts with %1.").arg(amountText(options.start, options)));
    if (options.roundSum)
        terms.append(Tr::tr("A round adds up to %1.").arg(wording::number(*options.roundSum)));
    if (options.target)
        terms.append(
            Tr::tr("The game ends when a side reaches %1.").arg(amountText({*options.target}, options)));
    if (options.rounds)
        terms.append(Tr::tr("The game ends after %Ln round(s).", nullptr, *options.rounds));
    if (options.turnSeconds)
        terms.append(Tr::tr("A turn lasts %1.").arg(wording::countdown(*options.turnSeconds * 1000LL)));
    if (options.levelSeconds)
        terms.append(Tr::tr("A level lasts %1.").arg(wording::countdown(*options.levelSeconds * 1000LL)));
    return terms;
}

QString sentenceFor(const PositionOf<Game>& position, const Names& names) {
    return std::visit(Teller{position.state(), position.outcome(), names}, position.entry());
}

QString refusalText(const Refusal& refusal, const Names& names) {
    const QString bound = wording::number(refusal.bound);
    const QString off = wording::number(std::abs(refusal.amount));
    switch (std::any_cast<Reason>(refusal.reason)) {
    case Reason::NotInOneTeam:
        return Tr::tr("Seat %1 must be in exactly one team.").arg(refusal.seat.number);
    case Reason::NoSuchTeam:
        return Tr::tr("There is no team %1.").arg(off);
    case Reason::TableFull:
        return Tr::tr("The table has seats for %1.").arg(bound);
    case Reason::OneNumberEach:
        return Tr::tr("A round needs one number for each side: %1 in all.").arg(bound);
    case Reason::OneResultEach:
        return Tr::tr("A result needs one line for each player: %1 in all.").arg(bound);
    case Reason::WrongSum:
        return refusal.amount > 0
                   ? Tr::tr("This round should add up to %1, and is %2 over.").arg(bound, off)
                   : Tr::tr("This round should add up to %1, and is %2 short.").arg(bound, off);
    case Reason::SideLeft:
        return Tr::tr("%1 has left, so that side’s points must be 0.").arg(names[refusal.seat]);
    case Reason::AlreadyLeft:
        return Tr::tr("%1 has left the table.").arg(names[refusal.seat]);
    case Reason::SameAccount:
        return Tr::tr("The payer and the payee are the same.");
    case Reason::PotTooSmall:
        return Tr::tr("The pot holds only %1.").arg(bound);
    }
    return {};
}

QString labelFor(const QString& key) {
    static const QHash<QString, const char*> labels{
        {"round", QT_TRANSLATE_NOOP("Open", "Round")},
        {"points", QT_TRANSLATE_NOOP("Open", "Points")},
        {"force", QT_TRANSLATE_NOOP("Open", "Allow another sum")},
        {"score", QT_TRANSLATE_NOOP("Open", "Score")},
        {"memo", QT_TRANSLATE_NOOP("Open", "What for")},
        {"pay", QT_TRANSLATE_NOOP("Open", "Payment")},
        {"amount", QT_TRANSLATE_NOOP("Open", "Amount")},
        {"bank", QT_TRANSLATE_NOOP("Open", "Bank")},
        {"pot", QT_TRANSLATE_NOOP("Open", "Pot")},
        {"join", QT_TRANSLATE_NOOP("Open", "Latecomer")},
        {"team", QT_TRANSLATE_NOOP("Open", "Team")},
        {"leave", QT_TRANSLATE_NOOP("Open", "Departure")},
        {"dealer", QT_TRANSLATE_NOOP("Open", "Dealer")},
        {"result", QT_TRANSLATE_NOOP("Open", "Result")},
        {"place", QT_TRANSLATE_NOOP("Open", "Place")},
        {"by_score", QT_TRANSLATE_NOOP("Open", "With no winner marked, the best score wins")},
        {"won", QT_TRANSLATE_NOOP("Open", "Winner")},
        {"wins", QT_TRANSLATE_NOOP("Open", "The winner has")},
        {"highest", QT_TRANSLATE_NOOP("Open", "The highest score")},
        {"lowest", QT_TRANSLATE_NOOP("Open", "The lowest score")},
        {"teams", QT_TRANSLATE_NOOP("Open", "Teams")},
        {"start", QT_TRANSLATE_NOOP("Open", "Each side starts with")},
        {"target", QT_TRANSLATE_NOOP("Open", "Play up to")},
        {"rounds", QT_TRANSLATE_NOOP("Open", "Number of rounds")},
        {"round_sum", QT_TRANSLATE_NOOP("Open", "A round adds up to")},
        {"unit", QT_TRANSLATE_NOOP("Open", "Unit, such as € or chips")},
        {"turn_seconds", QT_TRANSLATE_NOOP("Open", "Seconds for a turn")},
        {"level_seconds", QT_TRANSLATE_NOOP("Open", "Seconds for a level")},
        {"levels", QT_TRANSLATE_NOOP("Open", "Levels")},
    };
    return labels.contains(key) ? Tr::tr(labels[key]) : QString();
}

} // namespace croupier::open
