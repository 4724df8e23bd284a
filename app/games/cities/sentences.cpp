#include "app/games/cities/guided_view.h"
#include "app/games/cities/kit.h"
#include "app/games/cities/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/reseating.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

using wording::withReason;

struct Teller {
    const State& state;
    const Outcome& outcome;
    const Names& names;

    [[nodiscard]] QString moved(const QString& pattern, const Movement& entry) const {
        QString sentence =
            pattern.arg(accountText(entry.from, names), emsText(entry.amount), accountText(entry.to, names));
        return entry.from == bank ? sentence.replace(0, 1, sentence.front().toUpper()) : sentence;
    }
    [[nodiscard]] QString inCouncil() const { return cityText(outcome.council->city); }
    [[nodiscard]] Ems posted() const {
        Ems total;
        for (const Posting& posting : outcome.postings)
            total += posting.amount;
        return total;
    }

    QString operator()(const Salary& entry) const {
        const Ems paid = income(state, entry.player);
        if (outcome.emergency)
            return Tr::tr("%1 passes Start").arg(names[entry.player]);
        if (!paid)
            return Tr::tr("%1 passes Start, and is not paid").arg(names[entry.player]);
        return (state[entry.player].salary ? Tr::tr("%1 draws a salary of %2")
                                           : Tr::tr("%1 draws a benefit of %2"))
            .arg(names[entry.player], emsText(paid));
    }
    QString operator()(const Tax& entry) const {
        const TaxPass& pass = outcome.taxPasses.first();
        if (!pass.paid)
            return Tr::tr("%1 passes Tax").arg(names[entry.player]);
        if (!pass.assessment.amount())
            return Tr::tr("%1 passes Tax, and pays nothing").arg(names[entry.player]);
        return withReason(
            Tr::tr("%1 pays %2 in tax to %3")
                .arg(names[entry.player], emsText(pass.assessment.amount()), cityText(pass.city)),
            assessmentText(pass.assessment));
    }
    QString operator()(const Pay& entry) const {
        return withReason(outcome.postings.isEmpty()
                              ? Tr::tr("A bill to pay to %1").arg(accountText(entry.to, names))
                              : moved(Tr::tr("%1 pays %2 to %3"), entry),
                          retranslated(entry.memo));
    }
    QString operator()(const Give& entry) const { return moved(Tr::tr("%1 gives %2 to %3"), entry); }
    QString operator()(const Adjust& entry) const {
        return withReason(moved(Tr::tr("Adjustment: %1 hands %2 to %3"), entry), entry.reason);
    }
    QString operator()(const SetSalary& entry) const {
        return entry.salary ? Tr::tr("%1 now earns %2").arg(names[entry.player], emsText(entry.salary))
                            : Tr::tr("%1 is out of work").arg(names[entry.player]);
    }
    QString operator()(const MoveCity& entry) const {
        return Tr::tr("%1 moves to %2").arg(names[entry.player], cityText(state[entry.player].city));
    }
    QString operator()(const OpenCouncil& entry) const {
        if (state.options->oneScreen)
            return Tr::tr("Both councils sit");
        return (entry.force ? Tr::tr("The facilitator calls a council in %1")
                            : Tr::tr("%1 opens its council"))
            .arg(inCouncil());
    }
    QString operator()(const SkipCouncil& entry) const {
        return state.options->oneScreen ? Tr::tr("Both cities skip their council")
                                        : Tr::tr("%1 skips its council").arg(cityText(entry.city));
    }
    QString operator()(const SetRates& entry) const {
        return withReason(Tr::tr("%1 votes new rates").arg(inCouncil()), ratesText(state.taxes[entry.city]));
    }
    QString operator()(const ClosingSheet& entry) const {
        return entry.last ? Tr::tr("The closing sheet is entered")
                          : Tr::tr("The closing sheet is entered, and the game is carried over");
    }
    QString operator()(const BuyPolicy& entry) const {
        QStringList shares;
        if (state.options->guided)
            shares.append(Tr::tr("on “%1”").arg(
                retranslated(trackOf(*state.options, outcome.council->city)[*entry.square - 1].name)));
        for (const auto& [seat, amount] : entry.contributions)
            shares.append(Tr::tr("%1 from %2").arg(emsText(amount), names[seat]));
        return withReason(Tr::tr("%1 buys “%2” for %3")
                              .arg(inCouncil(), policyText(*state.options, entry.policy), emsText(posted())),
                          shares.join(", "));
    }
    QString operator()(const SellPolicy& entry) const {
        return Tr::tr("%1 sells “%2” for %3")
            .arg(inCouncil(), policyText(*state.options, entry.policy), emsText(posted()));
    }
    QString operator()(const CloseCouncil& /*entry*/) const {
        if (outcome.landed)
            return wording::joined({Tr::tr("The council closes, and the move goes on"),
                                    Tr::tr("%1 lands on “%2”")
                                        .arg(names[state.turn.lastMover], retranslated(outcome.landed->name)),
                                    journeyText(state, outcome, state.turn.lastMover)},
                                   ". ");
        const std::optional<Posting>& held = outcome.council->held;
        if (held && !state[outcome.council->city].bankrupt)
            return Tr::tr("%1 closes its council, and pays %2 to %3")
                .arg(inCouncil(), emsText(held->amount), accountText(held->to, names));
        return outcome.council->joint ? Tr::tr("Both councils close")
                                      : Tr::tr("%1 closes its council").arg(inCouncil());
    }
    QString operator()(const BeggarRoll& entry) const {
        return Tr::tr("%1 rolls a %2").arg(names[entry.player], QString::number(entry.die)) + " — " +
               wording::joined({findText(state, state[entry.player].city, entry.die),
                                afterAFind(state, outcome, names, entry.player)},
                               ". ");
    }
    QString operator()(const OpeningRoll& entry) const {
        return wording::joined(
            {Tr::tr("%1 rolls a %2").arg(names[entry.player], QString::number(entry.die)),
             state.turn.player ? Tr::tr("%1 starts").arg(names[state.turn.starter]) : QString()},
            " — ");
    }
    QString operator()(const Roll& entry) const {
        if (outcome.rolledAsBeggar)
            return (*this)(BeggarRoll{entry});
        const QString die = QString::number(entry.die);
        return wording::joined({outcome.landed
                                    ? Tr::tr("%1 rolls a %2, and lands on “%3”")
                                          .arg(names[entry.player], die, retranslated(outcome.landed->name))
                                    : Tr::tr("%1 rolls a %2").arg(names[entry.player], die),
                                journeyText(state, outcome, entry.player)},
                               ". ");
    }
    QString operator()(const Decline& entry) const {
        return Tr::tr("%1 lets the chance go by").arg(names[entry.player]);
    }
    QString operator()(const PasserBy& entry) const {
        return Tr::tr("%1 passes by, and gives %2 to %3")
            .arg(names[entry.player], emsText(promisedAlms), names[entry.beggar]);
    }
    QString operator()(const Shelter& entry) const {
        return Tr::tr("%1 goes to the shelter").arg(names[entry.player]);
    }
    QString operator()(const Settle& entry) const {
        return Tr::tr("%1 repays %2, and is back in the game").arg(names[entry.player], emsText(posted()));
    }
    QString operator()(const Join& entry) const {
        return withReason(
            Tr::tr("%1 arrives in %2").arg(names[Seat::at(names.all.size() - 1)], cityText(entry.city)),
            colourText(entry.colour));
    }
    QString operator()(const Leave& entry) const {
        return Tr::tr("%1 leaves the table").arg(names[entry.player]);
    }
    QString operator()(const Absent& entry) const { return Tr::tr("%1 is absent").arg(names[entry.player]); }
    QString operator()(const ComeBack& entry) const {
        return Tr::tr("%1 comes back to the table").arg(names[entry.player]);
    }
    QString operator()(const Reseat& entry) const { return reseatSentence(entry, names); }
    QString operator()(const PlacePawn& entry) const {
        const Square face = faceOf(state, state[entry.player].city, entry.square - 1);
        return Tr::tr("Correction: %1 is put on square %2, “%3”")
            .arg(names[entry.player], QString::number(entry.square), retranslated(face.name));
    }
    QString operator()(const Count& entry) const {
        return Tr::tr("%1 is counted at %2").arg(accountText(entry.account, names), emsText(entry.amount));
    }
    QString operator()(const End& /*entry*/) const { return Tr::tr("The table stops the game"); }
};

} // namespace

QString newsOf(const State& state, const Outcome& outcome, const Names& names) {
    QStringList news;
    for (const Posting& posting : outcome.postings)
        if (posting.purpose == Purpose::StolenGift)
            news.append(Tr::tr("The gift is stolen, and goes to %1").arg(accountText(posting.to, names)));
    for (const Posting& debt : outcome.owed)
        news.append(Tr::tr("%1 cannot pay %2, and is in debt")
                        .arg(accountText(debt.from, names), emsText(debt.amount)));
    // The reading card still tells of the roll once a council has sat.
    if (outcome.emergency && state.council && state.council->held)
        news.append(Tr::tr("%1 cannot pay %2: emergency council")
                        .arg(cityText(outcome.council->city), emsText(outcome.council->held->amount)));
    if (outcome.councilFellDue && state[*outcome.councilFellDue].councilDue)
        news.append(
            state.options->oneScreen
                ? Tr::tr("Tenth pass on Tax: both councils may sit")
                : Tr::tr("Fifth pass on Tax: %1 may hold a council").arg(cityText(*outcome.councilFellDue)));
    if (outcome.ended && state.ending == Ending::Bankruptcy)
        news.append(Tr::tr("%1 is bankrupt").arg(cityText(outcome.council->city)));
    if (outcome.ended && state.ending == Ending::Laps)
        news.append(Tr::tr("That was the last lap"));
    if (outcome.ended && state.ending == Ending::Turns)
        news.append(Tr::tr("That was the last turn"));
    for (const Seat seat : outcome.missedTurns)
        news.append(Tr::tr("%1, in debt, misses a turn").arg(names[seat]));
    return news.join(". ");
}

QString sentenceFor(const PositionOf<Game>& position, const Names& names) {
    return wording::joined({std::visit(Teller{position.state(), position.outcome(), names}, position.entry()),
                            newsOf(position.state(), position.outcome(), names)},
                           ". ");
}

} // namespace croupier::cities
