#include "app/games/regle/wording.h"

#include "app/ground/wording/formats.h"

namespace croupier::regle {
namespace {

QString pieceOfAdvice(const Advice& advice) {
    switch (advice.kind) {
    case Advice::Kind::Composite:
        return Tr::tr("“%1” makes this a composite rule.").arg(advice.text);
    case Advice::Kind::MaybeComposite:
        return Tr::tr("“%1” may join two rules in one.").arg(advice.text);
    case Advice::Kind::CitesWord:
        return Tr::tr("The rule cites “%1”.").arg(advice.text);
    case Advice::Kind::AlreadyGiven:
        return Tr::tr("“%1” was already given for this rule.").arg(advice.text);
    case Advice::Kind::InSeries:
        return Tr::tr("“%1” is already in the series.").arg(advice.text);
    }
    return {};
}

Phase phaseCalled(const QString& name) {
    auto phase = Phase::Setup;
    while (phase != Phase::Finished && phaseName(phase) != name)
        phase = static_cast<Phase>(static_cast<int>(phase) + 1);
    return phase;
}

} // namespace

QString chipsText(Chips chips) {
    return Tr::tr("%Ln chip(s)", nullptr, countOf(chips));
}

QString shownWord(const QString& word) {
    return word.isEmpty() ? "…" : word;
}

QString phaseText(Phase phase) {
    switch (phase) {
    case Phase::Setup:
        return Tr::tr("before the pilot word");
    case Phase::Proposals:
        return Tr::tr("proposals");
    case Phase::Betting:
        return Tr::tr("betting");
    case Phase::Showdown:
        return Tr::tr("showdown");
    case Phase::Battle:
        return Tr::tr("battle");
    case Phase::Banco:
        return Tr::tr("banco");
    case Phase::CounterBanco:
        return Tr::tr("counter-banco");
    case Phase::Finished:
        return Tr::tr("finished");
    }
    return {};
}

QString refusalText(const Refusal& refusal, const Names& names) {
    const QString name = names[refusal.seat];
    const QString bound = chipsText({refusal.bound});
    switch (std::any_cast<Reason>(refusal.reason)) {
    case Reason::AnteTooHigh:
        return Tr::tr("The ante must be less than each player’s %1.").arg(bound);
    case Reason::WrongPhase:
        return Tr::tr("“%1” has no place in this phase (%2).")
            .arg(labelFor(refusal.text), phaseText(phaseCalled(refusal.phase)));
    case Reason::Eliminated:
        return Tr::tr("%1 has no chips left, and is out of the game.").arg(name);
    case Reason::HasLeft:
        return Tr::tr("%1 has left the table.").arg(name);
    case Reason::WordInSeries:
        return Tr::tr("“%1” is already in the series.").arg(refusal.text);
    case Reason::WordAlreadyProposed:
        return Tr::tr("%1 has already proposed “%2” this round.").arg(name, refusal.text);
    case Reason::AlreadyHighest:
        return Tr::tr("%1 already holds the highest stake.").arg(name);
    case Reason::AlreadyAllIn:
        return Tr::tr("%1 is all-in, and has no chip to add.").arg(name);
    case Reason::StakeTooLow:
        return Tr::tr("%1 must stake at least %2.").arg(name, bound);
    case Reason::NotEnoughChips:
        return Tr::tr("%1 can stake at most %2.").arg(name, bound);
    case Reason::NotAContender:
        return Tr::tr("%1 has no word in play this round.").arg(name);
    case Reason::ContenderCannotLeave:
        return Tr::tr("%1 has a word in play, and cannot leave before the round ends.").arg(name);
    case Reason::NoContender:
        return Tr::tr("Nobody has proposed a word yet.");
    case Reason::OwesNoDecision:
        return Tr::tr("%1 has nothing to decide.").arg(name);
    case Reason::ChipsAreStaked:
        return Tr::tr("Chips can be adjusted only while nothing is staked.");
    case Reason::RoundBegun:
        return Tr::tr("Wait for the end of this round: chips are staked.");
    case Reason::TableFull:
        return Tr::tr("This game has had its %1 players.").arg(refusal.bound);
    case Reason::MustKeepAChip:
        return Tr::tr("%1 has %2, and must keep at least one.").arg(name, bound);
    case Reason::BattleNeedsTwo:
        return Tr::tr("A battle needs two or more different contenders.");
    case Reason::OwnBanco:
        return Tr::tr("%1 called this banco, and cannot counter it.").arg(name);
    case Reason::AlreadyCountered:
        return Tr::tr("%1 has already countered this banco.").arg(name);
    }
    return {};
}

QString adviceText(const QList<Advice>& advice) {
    QStringList texts;
    std::transform(advice.begin(), advice.end(), std::back_inserter(texts), pieceOfAdvice);
    return texts.join(u' ');
}

QString promptFor(const State& state, const Names& names) {
    QList<Seat> speakers = contenders(state);
    switch (state.phase) {
    case Phase::Setup:
        return Tr::tr("Announce the pilot word");
    case Phase::Proposals:
        return speakers.isEmpty() ? Tr::tr("Tap whoever proposes a word")
                                  : Tr::tr("Anyone better? Tap their name");
    case Phase::Betting:
        speakers.removeIf([&](Seat seat) { return !owesDecision(state, seat); });
        return Tr::tr("%1: fold, call or raise?").arg(names[speakers.first()]);
    case Phase::Showdown:
        if (speakers.size() == 1)
            return Tr::tr("Does %1’s rule hold?").arg(names[speakers.first()]);
        return nextToState(state)
                   ? Tr::tr("%1 states a rule; the narrowest wins").arg(names[nextToState(state)])
                   : Tr::tr("Which rule is the narrowest?");
    case Phase::Battle:
        return wording::elided(Tr::tr("Who has a word that fits %1’s rule?"), names[state.round.onTrial])
            .arg(names[state.round.onTrial]);
    case Phase::Banco:
        return Tr::tr("Tap whoever counters the banco");
    case Phase::CounterBanco:
        return Tr::tr("Does %1’s rule hold?").arg(names[state.round.challenge.player]);
    case Phase::Finished:
        return Tr::tr("The game is over");
    }
    return {};
}

QString labelFor(const QString& key) {
    static const QHash<QString, const char*> labels{
        {"pilot", QT_TRANSLATE_NOOP("Regle", "Pilot word")},
        {"propose", QT_TRANSLATE_NOOP("Regle", "Proposal")},
        {"completion", QT_TRANSLATE_NOOP("Regle", "Bid details")},
        {"strike", QT_TRANSLATE_NOOP("Regle", "Struck word")},
        {"leave", QT_TRANSLATE_NOOP("Regle", "Departure")},
        {"join", QT_TRANSLATE_NOOP("Regle", "Arrival")},
        {"flaw", QT_TRANSLATE_NOOP("Regle", "What is wrong")},
        {"misses_word", QT_TRANSLATE_NOOP("Regle", "It misses a word")},
        {"composite", QT_TRANSLATE_NOOP("Regle", "It is two rules in one")},
        {"cites_word", QT_TRANSLATE_NOOP("Regle", "It cites a word")},
        {"unclear", QT_TRANSLATE_NOOP("Regle", "It cannot be checked")},
        {"covers_rival", QT_TRANSLATE_NOOP("Regle", "It covers a rival word")},
        {"old_rule", QT_TRANSLATE_NOOP("Regle", "The word fits an old rule")},
        {"another", QT_TRANSLATE_NOOP("Regle", "Another reason")},
        {"adjust", QT_TRANSLATE_NOOP("Regle", "Adjustment")},
        {"close_proposals", QT_TRANSLATE_NOOP("Regle", "Closing")},
        {"fold", QT_TRANSLATE_NOOP("Regle", "Fold")},
        {"call", QT_TRANSLATE_NOOP("Regle", "Call")},
        {"raise", QT_TRANSLATE_NOOP("Regle", "Raise")},
        {"state_rule", QT_TRANSLATE_NOOP("Regle", "Rule")},
        {"reject", QT_TRANSLATE_NOOP("Regle", "Rejection")},
        {"award", QT_TRANSLATE_NOOP("Regle", "Award")},
        {"battle", QT_TRANSLATE_NOOP("Regle", "Battle")},
        {"battle_word", QT_TRANSLATE_NOOP("Regle", "Word found")},
        {"battle_timeout", QT_TRANSLATE_NOOP("Regle", "No word")},
        {"banco", QT_TRANSLATE_NOOP("Regle", "Banco")},
        {"counter_banco", QT_TRANSLATE_NOOP("Regle", "Counter-banco")},
        {"counter_valid", QT_TRANSLATE_NOOP("Regle", "Counter holds")},
        {"counter_invalid", QT_TRANSLATE_NOOP("Regle", "Counter fails")},
        {"banco_stands", QT_TRANSLATE_NOOP("Regle", "Banco stands")},
        {"void_round", QT_TRANSLATE_NOOP("Regle", "Void round")},
        {"word", QT_TRANSLATE_NOOP("Regle", "Word")},
        {"rule", QT_TRANSLATE_NOOP("Regle", "Rule")},
        {"words", QT_TRANSLATE_NOOP("Regle", "The language of the words")},
        {"fr", QT_TRANSLATE_NOOP("Regle", "French")},
        {"en", QT_TRANSLATE_NOOP("Regle", "English")},
        {"no_dictionary", QT_TRANSLATE_NOOP("Regle", "No dictionary")},
        {"unchecked", QT_TRANSLATE_NOOP("Regle", "Yours to judge")},
        {"criteria", QT_TRANSLATE_NOOP("Regle", "Criteria")},
        {"length", QT_TRANSLATE_NOOP("Regle", "Length")},
        {"min_length", QT_TRANSLATE_NOOP("Regle", "Fewest letters")},
        {"max_length", QT_TRANSLATE_NOOP("Regle", "Most letters")},
        {"starts", QT_TRANSLATE_NOOP("Regle", "Starts with")},
        {"ends", QT_TRANSLATE_NOOP("Regle", "Ends in")},
        {"contains", QT_TRANSLATE_NOOP("Regle", "Contains")},
        {"lacks", QT_TRANSLATE_NOOP("Regle", "Lacks")},
        {"vowels", QT_TRANSLATE_NOOP("Regle", "Vowels")},
        {"doubled", QT_TRANSLATE_NOOP("Regle", "A doubled letter")},
        {"same_ends", QT_TRANSLATE_NOOP("Regle", "Same first and last letter")},
        {"palindrome", QT_TRANSLATE_NOOP("Regle", "Palindrome")},
        {"gender", QT_TRANSLATE_NOOP("Regle", "Gender")},
        {"accents", QT_TRANSLATE_NOOP("Regle", "Accents count")},
        {"noun", QT_TRANSLATE_NOOP("Regle", "Noun")},
        {"verb", QT_TRANSLATE_NOOP("Regle", "Verb")},
        {"adjective", QT_TRANSLATE_NOOP("Regle", "Adjective")},
        {"adverb", QT_TRANSLATE_NOOP("Regle", "Adverb")},
        {"f", QT_TRANSLATE_NOOP("Regle", "Feminine")},
        {"m", QT_TRANSLATE_NOOP("Regle", "Masculine")},
        {"class", QT_TRANSLATE_NOOP("Regle", "Part of speech")},
        {"stake", QT_TRANSLATE_NOOP("Regle", "Stake")},
        {"chips", QT_TRANSLATE_NOOP("Regle", "Chips")},
        {"ante", QT_TRANSLATE_NOOP("Regle", "Ante")},
        {"round_seconds", QT_TRANSLATE_NOOP("Regle", "Seconds for a round")},
        {"battle_seconds", QT_TRANSLATE_NOOP("Regle", "Seconds in a battle")},
        {"short_call", QT_TRANSLATE_NOOP("Regle", "A short all-in takes")},
        {"wins_all", QT_TRANSLATE_NOOP("Regle", "The whole pot")},
        {"capped", QT_TRANSLATE_NOOP("Regle", "What it matched")},
    };
    return labels.contains(key) ? Tr::tr(labels[key]) : QString();
}

} // namespace croupier::regle
