#include "app/games/rise/wording.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/reseating.h"

namespace croupier::rise {
namespace {

QString miscountText(int excess) {
    return excess > 0 ? Tr::tr("%n card(s) too many", nullptr, excess)
                      : Tr::tr("%n card(s) short", nullptr, -excess);
}

struct Teller {
    const State& state;
    const Outcome& outcome;
    const Names& names;

    QString operator()(const Trick& entry) const {
        if (!entry.cards)
            return Tr::tr("%1 wins a trick").arg(names[entry.player]);
        return Tr::tr("%1 wins a trick: %2 for %3")
            .arg(names[entry.player], cardsText(*entry.cards), familyText(*entry.family));
    }
    QString operator()(const Reinforce& entry) const {
        return Tr::tr("One card reinforces %1").arg(familyText(entry.family));
    }
    QString operator()(const Power& entry) const {
        QStringList effects;
        if (outcome.scored)
            effects.append(u'+' + pointsText(outcome.scored));
        if (entry.suit == Family::Hearts && entry.base)
            effects.append(Tr::tr("three cards join %1").arg(familyText(*entry.base)));
        if (entry.suit == Family::Spades && entry.base)
            effects.append(
                state.piles
                    ? Tr::tr("%1 taken from %2").arg(cardsText(outcome.cards), familyText(*entry.base))
                    : Tr::tr("cards taken from %1").arg(familyText(*entry.base)));
        if (entry.suit == Family::Clubs)
            effects.append(Tr::tr("a card taken from each pile"));
        const QString used =
            Tr::tr("%1 uses the power of %2").arg(names[entry.player], familyText(entry.suit));
        return effects.isEmpty() ? used : wording::labelled(used, effects.join(", "));
    }
    QString operator()(const King& entry) const {
        return wording::elided(Tr::tr("%1’s king moves the pile of %2 onto %3"), names[entry.player])
            .arg(names[entry.player], familyText(entry.from), familyText(entry.to));
    }
    QString operator()(const ScoreRound& entry) const {
        const ScoredRound& round = state.rounds.last();
        QStringList paid;
        for (qsizetype index = 0; index < entry.contracts.size(); ++index)
            paid.append(QString("%1 %2 (%3)")
                            .arg(names[Seat::at(index)], wording::withSign(round.tallies[index].contract),
                                 familyText(entry.contracts[index])));
        const QString number = wording::number(state.rounds.size());
        return wording::labelled(
            outcome.miscount == 0
                ? Tr::tr("Round %1 scored").arg(number)
                : Tr::tr("Round %1 scored anyway, %2").arg(number, miscountText(outcome.miscount)),
            paid.join(", "));
    }
    QString operator()(const Adjust& entry) const {
        return wording::withReason(
            Tr::tr("Adjustment: %1 for %2").arg(wording::withSign(entry.points), names[entry.player]),
            entry.reason);
    }
    QString operator()(const Dealer& entry) const {
        return Tr::tr("%1 deals, and %2 opens").arg(names[entry.player], names[state.opener]);
    }
    QString operator()(const Opener& entry) const { return Tr::tr("%1 opens").arg(names[entry.player]); }
    QString operator()(const Reseat& entry) const { return reseatSentence(entry, names); }
    QString operator()(const ExtraRound& /*entry*/) const {
        return Tr::tr("One more round will settle the tie");
    }
    QString operator()(const NameWinner& entry) const {
        return Tr::tr("The table names %1 the winner of the tie").arg(names[entry.player]);
    }
    QString operator()(const End& /*entry*/) const { return Tr::tr("The table stops the game"); }
};

} // namespace

QString pointsText(Points points) {
    return (points.value < 0 ? "−" : "") +
           Tr::tr("%Ln point(s)", nullptr, static_cast<int>(std::abs(points.value)));
}

QString cardsText(int cards) {
    return Tr::tr("%n card(s)", nullptr, cards);
}

QString familyText(Family family) {
    return labelFor(familyNames().write(family));
}

QString byFamilyText(const ByFamily& values) {
    QStringList parts;
    for (const Family family : families)
        parts.append(familyText(family) + u' ' + wording::number(values[family]));
    return parts.join(", ");
}

QString sentenceFor(const PositionOf<Game>& position, const Names& names) {
    const QString sentence =
        std::visit(Teller{position.state(), position.outcome(), names}, position.entry());
    return position.outcome().lostTrack
               ? sentence + ". " + Tr::tr("Fewer cards were left, so the piles will have to be counted")
               : sentence;
}

QString refusalText(const Refusal& refusal) {
    const QString bound = wording::number(refusal.bound);
    switch (std::any_cast<Reason>(refusal.reason)) {
    case Reason::NoPowers:
        return Tr::tr("This game is played without powers.");
    case Reason::TrickTooLong:
        return Tr::tr("With this deck, a trick has at most %1 cards.").arg(bound);
    case Reason::SameBase:
        return Tr::tr("A king moves a pile onto another base.");
    case Reason::OneContractEach:
        return Tr::tr("There must be %1 contracts, one for each player.").arg(bound);
    case Reason::PilesUnknown:
        return Tr::tr("The piles were not followed this round: count all four.");
    case Reason::Miscount:
        return Tr::tr("The count is %1: %2 were dealt.")
            .arg(miscountText(static_cast<int>(refusal.amount)), bound);
    case Reason::NoTie:
        return Tr::tr("There is no tie to settle.");
    case Reason::NotTied:
        return Tr::tr("The winner must be one of those who are tied.");
    case Reason::NoPoints:
        return Tr::tr("An adjustment adds or removes 1 to 99 points.");
    }
    return {};
}

QStringList dealingNotes(const State& state) {
    const Deal dealt = deal(state);
    QStringList notes{Tr::tr("Take out the four aces, and lay them in a row: they are the bases."),
                      Tr::tr("Each player draws one card, face down: their secret contract."),
                      Tr::tr("Deal %1 to each player.").arg(cardsText(dealt.each))};
    if (dealt.setAside > 0)
        notes.last() += u' ' + Tr::tr("Set the last %1 aside.").arg(cardsText(dealt.setAside));
    notes.append(Tr::tr("Everyone takes four of their cards in hand."));
    return notes;
}

QString labelFor(const QString& key) {
    static const QHash<QString, const char*> labels{
        {"spades", QT_TRANSLATE_NOOP("Rise", "Spades")},
        {"hearts", QT_TRANSLATE_NOOP("Rise", "Hearts")},
        {"diamonds", QT_TRANSLATE_NOOP("Rise", "Diamonds")},
        {"clubs", QT_TRANSLATE_NOOP("Rise", "Clubs")},
        {"trick", QT_TRANSLATE_NOOP("Rise", "Trick")},
        {"reinforce", QT_TRANSLATE_NOOP("Rise", "Reinforcement")},
        {"power", QT_TRANSLATE_NOOP("Rise", "Power")},
        {"king", QT_TRANSLATE_NOOP("Rise", "King")},
        {"score_round", QT_TRANSLATE_NOOP("Rise", "Scoring")},
        {"dealer", QT_TRANSLATE_NOOP("Rise", "Dealer")},
        {"opener", QT_TRANSLATE_NOOP("Rise", "Opener")},
        {"extra_round", QT_TRANSLATE_NOOP("Rise", "Extra round")},
        {"name_winner", QT_TRANSLATE_NOOP("Rise", "Tie-break")},
        {"family", QT_TRANSLATE_NOOP("Rise", "Suit")},
        {"cards", QT_TRANSLATE_NOOP("Rise", "Cards")},
        {"suit", QT_TRANSLATE_NOOP("Rise", "Suit")},
        {"base", QT_TRANSLATE_NOOP("Rise", "Base")},
        {"contracts", QT_TRANSLATE_NOOP("Rise", "Contract")},
        {"piles", QT_TRANSLATE_NOOP("Rise", "Counted")},
        {"force", QT_TRANSLATE_NOOP("Rise", "Score it even if the count is off")},
        {"points", QT_TRANSLATE_NOOP("Rise", "Points")},
        {"deck", QT_TRANSLATE_NOOP("Rise", "Deck")},
        {"52", QT_TRANSLATE_NOOP("Rise", "52 cards")},
        {"36", QT_TRANSLATE_NOOP("Rise", "36 cards")},
        {"powers", QT_TRANSLATE_NOOP("Rise", "Powers")},
        {"rounds", QT_TRANSLATE_NOOP("Rise", "Rounds")},
        {"keeping", QT_TRANSLATE_NOOP("Rise", "What to count")},
        {"piles_and_score", QT_TRANSLATE_NOOP("Rise", "Piles and score")},
        {"score_only", QT_TRANSLATE_NOOP("Rise", "The score only")},
    };
    return labels.contains(key) ? Tr::tr(labels[key]) : QString();
}

} // namespace croupier::rise
