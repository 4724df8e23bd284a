#include "app/games/rise/phones/roles.h"
#include "app/games/rise/rise_offers.h"
#include "app/games/rise/rise_view.h"
#include "app/ground/wording/formats.h"
#include "core/rise/hindsight.h"

namespace croupier::rise {
namespace {

bool untouched(const State& state) {
    return state.piles && cardsLeft(state) == deal(state).inPlay;
}

bool playedOut(const State& state) {
    return state.piles && cardsLeft(state) == 0;
}

struct Words final : GameWords {
    [[nodiscard]] QString name() const override { return "Rise"; }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Win tricks, and raise your secret family to power.");
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return pointsText({score}); }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& /*names*/) const override {
        return refusalText(refusal);
    }
};

struct Story final : GameStory {
    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(positionOf(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        const auto& typed = positionOf(position);
        return std::holds_alternative<ScoreRound>(typed.entry()) ? sentenceFor(typed, names) : QString();
    }
    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = stateOf(position);
        return state.over ? QString()
                          : Tr::tr("Round %1 of %2").arg(state.rounds.size() + 1).arg(state.lastRound);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const State& state = stateOf(position);
        if (state.over)
            return Tr::tr("The game is over");
        if (untouched(state))
            return Tr::tr("%1 opens. Tap who wins the trick").arg(names[state.opener]);
        return playedOut(state) ? Tr::tr("All cards are played: score the round")
                                : Tr::tr("Tap who wins the trick");
    }
    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        return seat == state.namedWinner && tied(state).contains(seat) ? Tr::tr("named the winner of the tie")
                                                                       : QString();
    }
    [[nodiscard]] QList<Fact> facts(const Position& position) const override {
        const State& state = stateOf(position);
        QList<Fact> facts;
        for (const ScoredRound& round : state.rounds.toList())
            facts.append(
                {Tr::tr("Family points, round %1").arg(facts.size() + 1), byFamilyText(round.points)});
        if (!state.over)
            facts.append(
                {Tr::tr("Piles"), state.piles ? byFamilyText(*state.piles) : Tr::tr("to be counted")});
        return facts;
    }
};

struct Screens final : GameScreens {
    [[nodiscard]] QVariant view(const Moment& moment) const override {
        return QVariant::fromValue(viewOf(moment));
    }
    [[nodiscard]] QVariant offers(const Viewpoint& viewpoint) const override {
        return QVariant::fromValue(offersFor(viewpoint));
    }
    [[nodiscard]] QList<Section> rulesPage(const QJsonObject& options) const override {
        return rulesSections(options);
    }
    [[nodiscard]] Example example() const override { return workedExample(); }
    [[nodiscard]] QString rulesSection(const Position& position) const override {
        return stateOf(position).over || playedOut(stateOf(position)) ? "scoring" : "turn";
    }
};

struct Corrections final : GameCorrections {
    [[nodiscard]] const Hindsight& hindsight() const override { return rise::hindsight(); }
    [[nodiscard]] QList<QJsonObject> drafts(const Position& position) const override {
        const State& state = stateOf(position);
        if (state.over)
            return blankDrafts({Adjust::id, ExtraRound::id, NameWinner::id});
        QList<QJsonObject> all = blankDrafts({Trick::id, Reinforce::id});
        if (state.options.powers)
            all += blankDrafts({Power::id, King::id});
        all.append(
            QJsonObject{{"do", ScoreRound::id},
                        {"contracts", QJsonArray::fromVariantList(QVariantList(state.scores.size()))}});
        return all + blankDrafts({Adjust::id, Dealer::id, Opener::id, Reseat::id, End::id});
    }
};

struct Reports final : GameReports {
    [[nodiscard]] QList<Section> report(const Session& session) const override {
        return reportOf(stateOf(session.position()), namesOf(session));
    }
};

struct Preparation final : GameSetup {
    [[nodiscard]] QStringList notes(const Position& opening) const override {
        return dealingNotes(stateOf(opening));
    }
    [[nodiscard]] QStringList featuredOptions() const override { return {"deck", "powers"}; }
    [[nodiscard]] Shape preferencesShape() const override {
        return {.children = {{.kind = Shape::Kind::Choice,
                              .choices = {"piles_and_score", "score_only"},
                              .key = "keeping"}}};
    }
    [[nodiscard]] QJsonObject defaultPreferences() const override { return {{"keeping", "piles_and_score"}}; }
};

} // namespace

const GameModule& gameModule() {
    static const GameModule instance{rules(),
                                     theOnly<Words>(),
                                     theOnly<Story>(),
                                     theOnly<Screens>(),
                                     theOnly<Corrections>(),
                                     theOnly<Reports>(),
                                     theOnly<Preparation>(),
                                     roles(),
                                     theOnly<GameExtras>()};
    return instance;
}

} // namespace croupier::rise
