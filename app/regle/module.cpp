#include "app/regle/dictionary/adviser.h"
#include "app/regle/dictionary/lexicons.h"
#include "app/regle/seats/seating.h"
#include "app/regle/view.h"
#include "app/wording/formats.h"
#include "app/wording/language.h"

namespace croupier::regle {
namespace {

const PositionOf<Game>& typed(const Position& position) {
    return PositionOf<Game>::from(position);
}

class Module final : public GameModule {
public:
    [[nodiscard]] const Rules& rules() const override { return regle::rules(); }
    [[nodiscard]] QString name() const override { return "Jeu de la Règle"; }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Bid on a word. The narrowest rule takes the pot.");
    }

    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(typed(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        return newsOf(typed(position).outcome(), names);
    }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& names) const override {
        return refusalText(refusal, names);
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return chipsText({score}); }

    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = typed(position).state();
        if (state[seat].presence == Presence::Left)
            return Tr::tr("left with %1").arg(chipsText(state.hand(seat)));
        if (state[seat].presence == Presence::Eliminated)
            return Tr::tr("out of the game");
        return state.stake(seat) ? Tr::tr("%1 staked").arg(wording::number(state.stake(seat).value))
                                 : QString();
    }

    [[nodiscard]] QList<Fact> facts(const Position& position, const Names& /*names*/) const override {
        const State& state = typed(position).state();
        QStringList words;
        for (const SeriesWord& item : state.series.toList())
            words.append(shownWord(item.word));
        return {{Tr::tr("Pot"), chipsText(pot(state))},
                {Tr::tr("Series"), words.join(", ")},
                {Tr::tr("Phase"), phaseText(state.phase)}};
    }

    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = typed(position).state();
        return state.round.number == 0 || finished(state) ? QString()
                                                          : Tr::tr("Round %1").arg(state.round.number);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        return promptFor(typed(position).state(), names);
    }
    [[nodiscard]] QJsonObject view(const Position& position, const Names& names,
                                   const QJsonObject& preferences) const override {
        return viewOf(typed(position), names, preferences["words"].toString());
    }
    [[nodiscard]] QJsonValue answer(const Session& session, const QJsonObject& question) const override {
        const State& state = typed(session.position()).state();
        if (question.contains("rule") || question.contains("battleWord"))
            return adviceOn(state, question);
        const Names names = namesOf(session);
        return Adviser(state, names, preferencesOf(session)["words"].toString()).answer(question);
    }
    // Criteria are changed in the builder. Rewriting a built rule's sentence makes it plain text.
    [[nodiscard]] Shape entryForm(Shape shape, const Position& /*position*/) const override {
        std::erase_if(shape.children, [](const Shape& field) { return field.key == "criteria"; });
        return shape;
    }
    [[nodiscard]] QJsonObject corrected(const QJsonObject& before, QJsonObject after) const override {
        if (after.value("rule") != before["rule"])
            after.remove("criteria");
        return after;
    }
    [[nodiscard]] QJsonObject adjustment(const Position& done, const Position& meant) const override {
        const auto gap = typed(done).state().ledger.transferTo(typed(meant).state().ledger);
        if (!gap || !accounts::holder(gap->from) || !accounts::holder(gap->to))
            return {};
        return json::Object<Adjust>::write(
            {accounts::holder(gap->from), accounts::holder(gap->to), gap->amount});
    }

    // A tap records the bidder and the lowest stake. Its word may follow at any time, and its true stake
    // as long as nothing else has happened.
    [[nodiscard]] bool completes(const Logged& amend) const override {
        const auto* before = std::get_if<Propose>(&typed(*amend.revisions.first().replaced).entry());
        const auto* after = std::get_if<Propose>(&typed(*amend.revisions.first().replacement).entry());
        return before && after && before->player == after->player &&
               (before->word.isEmpty() || before->word == after->word) &&
               (before->stake == after->stake || amend.targetWasLatest);
    }

    [[nodiscard]] const seats::Seating& seating() const override { return regle::seating(); }

    [[nodiscard]] QList<RulesSection> rulesPage() const override { return rulesSections(); }
    [[nodiscard]] QString rulesSection(const Position& position) const override {
        const Phase phase = typed(position).state().phase;
        return phaseName(phase == Phase::CounterBanco || phase == Phase::Finished ? Phase::Banco : phase);
    }

    [[nodiscard]] QList<Section> report(const Session& session) const override { return reportOf(session); }

    [[nodiscard]] QList<cli::Command> commands() const override { return {wordsCommand()}; }
    [[nodiscard]] QList<Fact> licences() const override { return lexiconLicences(); }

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

    [[nodiscard]] QStringList setupNotes(const Position& opening) const override {
        const Options& options = typed(opening).state().options;
        return {Tr::tr("%1 each, with an ante of %2. Rounds last %3.")
                    .arg(chipsText(options.chips), wording::number(options.ante.value),
                         wording::countdown(options.roundSeconds * 1000LL))};
    }
};

} // namespace

const GameModule& gameModule() {
    static const Module instance;
    return instance;
}

} // namespace croupier::regle
