#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/phones/roles.h"
#include "app/games/regle/regle_offers.h"
#include "app/games/regle/regle_view.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "core/regle/hindsight.h"

namespace croupier::regle {
namespace {

struct Words final : GameWords {
    [[nodiscard]] QString name() const override { return "Jeu de la Règle"; }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Bid on a word. The narrowest rule takes the pot.");
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return chipsText({score}); }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& names) const override {
        return refusalText(refusal, names);
    }
};

struct Story final : GameStory {
    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(positionOf(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        return newsOf(positionOf(position).outcome(), names);
    }
    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = stateOf(position);
        return state.round.number == 0 || finished(state) ? QString()
                                                          : Tr::tr("Round %1").arg(state.round.number);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        return promptFor(stateOf(position), names);
    }
    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        if (state[seat].presence == Presence::Left)
            return Tr::tr("left with %1").arg(chipsText(state.hand(seat)));
        if (state[seat].presence == Presence::Eliminated)
            return Tr::tr("out of the game");
        return state.stake(seat) ? Tr::tr("%1 staked").arg(wording::number(state.stake(seat).value))
                                 : QString();
    }
    [[nodiscard]] QList<Fact> facts(const Position& position) const override {
        const State& state = stateOf(position);
        QStringList words;
        for (const SeriesWord& item : state.series.toList())
            words.append(shownWord(item.word));
        return {{Tr::tr("Pot"), chipsText(pot(state))},
                {Tr::tr("Series"), words.join(", ")},
                {Tr::tr("Phase"), phaseText(state.phase)}};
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
        const Phase phase = stateOf(position).phase;
        return phaseName(phase == Phase::CounterBanco || phase == Phase::Finished ? Phase::Banco : phase);
    }
};

struct Corrections final : GameCorrections {
    [[nodiscard]] const Hindsight& hindsight() const override { return regle::hindsight(); }
    [[nodiscard]] QList<QJsonObject> drafts(const Position& position) const override {
        return blankDrafts(entriesOf(stateOf(position).phase));
    }
    // Criteria are changed in the builder. Rewriting a built rule's sentence makes it plain text.
    [[nodiscard]] Shape entryForm(Shape shape, const Position& /*position*/) const override {
        std::erase_if(shape.children,
                      [](const Shape& field) { return field.key == "criteria" || field.key == "unchecked"; });
        return shape;
    }
    [[nodiscard]] QJsonObject corrected(const QJsonObject& before, QJsonObject after) const override {
        if (after.value("rule") != before["rule"]) {
            after.remove("criteria");
            after.remove("unchecked");
        }
        return after;
    }
    [[nodiscard]] bool mayAdjust(const Position& position) const override {
        return !check(stateOf(position), sampleAdjustment(stateOf(position)));
    }
    [[nodiscard]] std::optional<QJsonObject> adjustment(const Position& done,
                                                        const Position& meant) const override {
        const auto gap = stateOf(done).ledger.transferTo(stateOf(meant).ledger);
        if (!gap || !accounts::holder(gap->from) || !accounts::holder(gap->to))
            return QJsonObject();
        return json::Object<Adjust>::write(
            {accounts::holder(gap->from), accounts::holder(gap->to), gap->amount});
    }
    // A tap records the bidder and the lowest stake. Its word may follow at any time, and its true stake
    // as long as nothing else has happened.
    [[nodiscard]] bool completes(const Logged& amend) const override {
        const auto* before = std::get_if<Propose>(&positionOf(*amend.revisions.first().replaced).entry());
        const auto* after = std::get_if<Propose>(&positionOf(*amend.revisions.first().replacement).entry());
        return before && after && before->player == after->player &&
               (before->word.isEmpty() || before->word == after->word) &&
               (before->stake == after->stake || amend.targetWasLatest);
    }
};

struct Reports final : GameReports {
    [[nodiscard]] QList<Section> report(const Session& session) const override { return reportOf(session); }
};

struct Preparation final : GameSetup {
    [[nodiscard]] QStringList notes(const Position& opening) const override {
        const Options& options = stateOf(opening).options;
        return {Tr::tr("%1 each, with an ante of %2. Rounds last %3.")
                    .arg(chipsText(options.chips), wording::number(options.ante.value),
                         wording::countdown(options.roundSeconds * 1000LL))};
    }
    [[nodiscard]] Shape preferencesShape() const override {
        if (lexiconLanguages().isEmpty())
            return {};
        return {.children = {
                    {.kind = Shape::Kind::Choice,
                     .choices = QJsonArray::fromStringList(lexiconLanguages() + QStringList{"no_dictionary"}),
                     .key = "words"}}};
    }
    [[nodiscard]] QJsonObject defaultPreferences() const override {
        return lexiconLanguages().contains(currentLanguage()) ? QJsonObject{{"words", currentLanguage()}}
                                                              : QJsonObject();
    }
};

struct Extras final : GameExtras {
    [[nodiscard]] QList<cli::Command> commands() const override { return {wordsCommand(), ruleCommand()}; }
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
                                     theOnly<Extras>()};
    return instance;
}

} // namespace croupier::regle
