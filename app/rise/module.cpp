#include "app/rise/seats/seating.h"
#include "app/rise/view.h"
#include "app/wording/formats.h"

namespace croupier::rise {
namespace {

const State& stateOf(const Position& position) {
    return PositionOf<Game>::from(position).state();
}

bool untouched(const State& state) {
    return state.piles && cardsLeft(state) == deal(state).inPlay;
}

bool playedOut(const State& state) {
    return state.piles && cardsLeft(state) == 0;
}

class Module final : public GameModule {
public:
    [[nodiscard]] const Rules& rules() const override { return rise::rules(); }
    [[nodiscard]] QString name() const override { return "Rise"; }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Win tricks, and raise your secret family to power.");
    }

    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(PositionOf<Game>::from(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        const auto& typed = PositionOf<Game>::from(position);
        return std::holds_alternative<ScoreRound>(typed.entry()) ? sentenceFor(typed, names) : QString();
    }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& /*names*/) const override {
        return refusalText(refusal);
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return pointsText({score}); }

    [[nodiscard]] QList<Fact> facts(const Position& position, const Names& /*names*/) const override {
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

    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = stateOf(position);
        return state.over ? QString()
                          : Tr::tr("Round %1 of %2").arg(state.rounds.size() + 1).arg(state.options.rounds);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const State& state = stateOf(position);
        if (state.over)
            return Tr::tr("The game is over");
        if (untouched(state))
            return Tr::tr("%1 opens. Tap who wins the trick").arg(names[opener(state)]);
        return playedOut(state) ? Tr::tr("All cards are played: score the round")
                                : Tr::tr("Tap who wins the trick");
    }
    [[nodiscard]] QJsonObject view(const Position& position, const Names& names,
                                   const QJsonObject& preferences) const override {
        return viewOf(PositionOf<Game>::from(position), names, preferences["keeping"] != "score_only");
    }
    [[nodiscard]] QJsonValue answer(const Session& session, const QJsonObject& question) const override {
        if (question.contains("sheet"))
            return scoreSheet(stateOf(session.position()));
        return previewOf(stateOf(session.position()), namesOf(session), question);
    }

    [[nodiscard]] const seats::Seating& seating() const override { return rise::seating(); }

    [[nodiscard]] QList<RulesSection> rulesPage() const override { return rulesSections(); }
    [[nodiscard]] QString rulesSection(const Position& position) const override {
        return stateOf(position).over || playedOut(stateOf(position)) ? "scoring" : "turn";
    }

    [[nodiscard]] QList<Section> report(const Session& session) const override {
        return reportOf(stateOf(session.position()), namesOf(session));
    }

    [[nodiscard]] QStringList setupNotes(const Position& opening) const override {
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
    static const Module instance;
    return instance;
}

} // namespace croupier::rise
