#include "app/games/regle/dictionary/rule_text.h"
#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/reseating.h"

namespace croupier::regle {
namespace {

using wording::number;
using wording::withReason;

struct Teller {
    const State& state;
    const Outcome& outcome;
    const Names& names;

    QString operator()(const Pilot& entry) const { return Tr::tr("The pilot word is “%1”").arg(entry.word); }
    QString operator()(const Propose& entry) const {
        if (entry.word.isEmpty())
            return Tr::tr("%1 bids %2").arg(names[entry.player], chipsText(entry.stake));
        return Tr::tr("%1 bids %2 on “%3”").arg(names[entry.player], chipsText(entry.stake), entry.word);
    }
    QString operator()(const Strike& entry) const {
        return Tr::tr("%1’s word “%2” is struck out").arg(names[entry.player], shownWord(outcome.word));
    }
    QString operator()(const Leave& entry) const {
        return Tr::tr("%1 leaves the table").arg(names[entry.player]);
    }
    QString operator()(const Join& entry) const {
        return Tr::tr("%1 joins the table with %2").arg(names[outcome.subject], chipsText(entry.chips));
    }
    QString operator()(const Reseat& entry) const { return reseatSentence(entry, names); }
    QString operator()(const Adjust& entry) const {
        return withReason(Tr::tr("Adjustment: %1 gives %2 to %3")
                              .arg(names[entry.from], chipsText(entry.chips), names[entry.to]),
                          entry.reason);
    }
    QString operator()(const CloseProposals& /*entry*/) const { return Tr::tr("Proposals are closed"); }
    QString operator()(const Fold& entry) const { return Tr::tr("%1 folds").arg(names[entry.player]); }
    QString operator()(const Call& entry) const {
        const QString sentence =
            state.hand(entry.player) ? Tr::tr("%1 calls at %2") : Tr::tr("%1 calls all-in, at %2");
        return sentence.arg(names[entry.player], number(outcome.staked.value));
    }
    QString operator()(const Raise& entry) const {
        return Tr::tr("%1 raises to %2").arg(names[entry.player], number(entry.stake.value));
    }
    QString operator()(const StateRule& entry) const {
        return Tr::tr("%1 states the rule “%2”")
            .arg(names[entry.player], ruleText({entry.rule, entry.criteria}));
    }
    QString operator()(const Reject& entry) const {
        const QString flaw = entry.flaw ? labelFor(flawNames().write(*entry.flaw)).toLower() : QString();
        return withReason(Tr::tr("%1’s rule is rejected").arg(names[entry.player]),
                          wording::joined({flaw, entry.reason}));
    }
    QString operator()(const Award& /*entry*/) const {
        return outcome.unopposed ? Tr::tr("The only rule left holds") : Tr::tr("The narrowest rule wins");
    }
    QString operator()(const Battle& /*entry*/) const {
        return Tr::tr("Battle between %1").arg(names.list(state.round.battlers));
    }
    QString operator()(const BattleWord& entry) const {
        if (entry.word.isEmpty())
            return wording::elided(Tr::tr("A word is found for %1’s rule"), names[outcome.subject])
                .arg(names[outcome.subject]);
        return wording::elided(Tr::tr("“%1” is found for %2’s rule"), names[outcome.subject], "%2")
            .arg(entry.word, names[outcome.subject]);
    }
    QString operator()(const BattleTimeout& /*entry*/) const { return Tr::tr("No word is found"); }
    QString operator()(const Banco& entry) const {
        return Tr::tr("%1 calls banco with %2").arg(names[entry.player], chipsText(outcome.staked));
    }
    QString operator()(const CounterBanco& entry) const {
        return withReason(Tr::tr("%1 calls counter-banco with %2 on “%3”")
                              .arg(names[entry.player], chipsText(outcome.staked), entry.word),
                          ruleText({entry.rule, entry.criteria}));
    }
    QString operator()(const CounterValid& /*entry*/) const { return Tr::tr("The counter-banco holds"); }
    QString operator()(const CounterInvalid& /*entry*/) const {
        return Tr::tr("%1’s counter-banco fails").arg(names[outcome.subject]);
    }
    QString operator()(const BancoStands& /*entry*/) const { return Tr::tr("The banco stands"); }
    QString operator()(const VoidRound& /*entry*/) const { return {}; }
    QString operator()(const End& /*entry*/) const { return Tr::tr("The table stops the game"); }
};

} // namespace

QString newsOf(const Outcome& outcome, const Names& names) {
    QStringList parts;
    if (outcome.voided)
        parts.append(Tr::tr("The round is void: stakes go back"));
    if (outcome.roundWinner) {
        const QString winner = names[outcome.roundWinner];
        parts.append(
            outcome.word.isEmpty()
                ? Tr::tr("%1 takes %2").arg(winner, chipsText(outcome.winnings))
                : Tr::tr("%1 takes %2 with “%3”").arg(winner, chipsText(outcome.winnings), outcome.word));
    }
    if (!outcome.eliminated.isEmpty())
        parts.append(
            (outcome.eliminated.size() == 1 ? Tr::tr("%1 is out of chips") : Tr::tr("%1 are out of chips"))
                .arg(names.list(outcome.eliminated)));
    return parts.join(". ");
}

QString sentenceFor(const PositionOf<Game>& position, const Names& names) {
    return wording::joined({std::visit(Teller{position.state(), position.outcome(), names}, position.entry()),
                            newsOf(position.outcome(), names)},
                           ". ");
}

} // namespace croupier::regle
