#include "app/games/cities/cities_offers.h"
#include "app/games/cities/cities_view.h"
#include "app/games/cities/classes/commands.h"
#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/sections.h"
#include "app/games/cities/kit.h"
#include "app/games/cities/phones/roles.h"
#include "app/games/cities/pictures.h"
#include "app/games/cities/print/print_kit.h"
#include "app/games/cities/statements.h"
#include "app/gatherings/shared_bell.h"
#include "app/ground/wording/formats.h"
#include "core/cities/hindsight.h"

namespace croupier::cities {
namespace {

struct Words final : GameWords {
    [[nodiscard]] QString name() const override { return Tr::tr("A Tale of Two Cities"); }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Two cities, two ways to tax. For one table, or a whole class.");
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return emsText({score}); }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& names) const override {
        return refusalText(refusal, names);
    }
};

struct Story final : GameStory {
    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(positionOf(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        return newsOf(stateOf(position), positionOf(position).outcome(), names);
    }
    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = stateOf(position);
        const Options& options = *state.options;
        if (finished(state))
            return {};
        const int lap = mostLaps(state) + 1;
        const Limit limit = nearestLimit(state);
        if (limit == Limit::Turns)
            return Tr::tr("Turn %1 of %2")
                .arg(std::min(state.turn.round, *options.turns))
                .arg(*options.turns);
        if (limit == Limit::Laps)
            return Tr::tr("Lap %1 of %2").arg(std::min(lap, *options.laps)).arg(*options.laps);
        return options.guided ? Tr::tr("Turn %1").arg(state.turn.round) : Tr::tr("Lap %1").arg(lap);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const QString guided = guidedPrompt(stateOf(position), names);
        return guided.isEmpty() ? promptFor(stateOf(position), names) : guided;
    }
    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        const Citizen& citizen = state[seat];
        const QString debt = cashKnown(state, seat) ? Tr::tr("debt of %1 deducted") : Tr::tr("owes %1");
        return wording::joined(
            {cityText(citizen.city), colourText(citizen.colour).toLower(),
             citizen.beggar() && !citizen.left ? debt.arg(wording::number(citizen.debt().value)) : QString(),
             awayText(citizen), citizen.left || cashKnown(state, seat) ? QString() : Tr::tr("not counted")},
            " · ");
    }
    [[nodiscard]] bool awaitsScores(const Position& position) const override {
        return !uncounted(stateOf(position)).isEmpty();
    }
    [[nodiscard]] QList<Fact> facts(const Position& position) const override {
        const State& state = stateOf(position);
        QList<Fact> facts;
        for (const City city : bothCities) {
            QStringList parts{balanceText(state, accountOf(city)),
                              Tr::tr("%n tax payment(s)", nullptr, state[city].taxPasses),
                              state[city].bankrupt ? Tr::tr("bankrupt") : QString()};
            for (const QString& id : state[city].policies)
                parts.append(policyText(*state.options, id));
            facts.append({cityText(city), wording::joined(parts, ", ")});
        }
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
        const State& state = stateOf(position);
        if (finished(state))
            return "end";
        return state.council ? "council" : "turn";
    }
};

struct Corrections final : GameCorrections {
    [[nodiscard]] const Hindsight& hindsight() const override { return cities::hindsight(); }
    [[nodiscard]] QList<QJsonObject> drafts(const Position& position) const override {
        const State& state = stateOf(position);
        QList<QJsonObject> always = blankDrafts({Adjust::id, Count::id});
        if (finished(state))
            return always;
        if (state.council && state.options->voteRates)
            always.prepend({{"do", SetRates::id}});
        if (state.council)
            return blankDrafts({BuyPolicy::id, SellPolicy::id, Give::id, CloseCouncil::id, Join::id,
                                Absent::id, ComeBack::id, End::id}) +
                   always;
        QList<QJsonObject> own = blankDrafts({Salary::id, Tax::id, BeggarRoll::id, PasserBy::id, Settle::id});
        if (state.options->guided)
            own = {state.turn.player ? QJsonObject{{"do", Roll::id}, {"player", state.turn.player.number}}
                                     : QJsonObject{{"do", OpeningRoll::id}},
                   QJsonObject{{"do", Decline::id}}, QJsonObject{{"do", PlacePawn::id}}};
        return own +
               blankDrafts({Pay::id, Give::id, SetSalary::id, MoveCity::id, Shelter::id, OpenCouncil::id,
                            SkipCouncil::id, Join::id, Leave::id, Absent::id, ComeBack::id, Reseat::id,
                            End::id}) +
               always;
    }
    [[nodiscard]] Shape entryForm(Shape shape, const Position& position) const override {
        const Options& options = *stateOf(position).options;
        const bool trades = std::ranges::count(shape.children, "policy", &Shape::key) > 0;
        std::erase_if(shape.children, [&](const Shape& field) {
            if (trades && field.key == "city")
                return !options.oneScreen;
            return field.key == "unpaid"
                       ? !options.paperMoney
                       : (field.key == "square" || field.key == "confirm") && !options.guided;
        });
        for (Shape& field : shape.children) {
            if (field.key != "policy")
                continue;
            field.kind = Shape::Kind::Choice;
            for (const Policy& policy : options.policies) {
                field.choices.append(policy.id);
                field.choiceLabels.append(retranslated(policy.name));
            }
        }
        return shape;
    }
    [[nodiscard]] std::optional<QJsonObject> adjustment(const Position& done,
                                                        const Position& meant) const override {
        if (!differOnlyInCash(stateOf(done), stateOf(meant)))
            return {};
        const auto gap = stateOf(done).ledger.transferTo(stateOf(meant).ledger);
        return gap ? json::Object<Adjust>::write({{gap->from, gap->to, gap->amount}}) : QJsonObject();
    }
};

struct Reports final : GameReports {
    [[nodiscard]] QList<Section> report(const Session& session) const override {
        return debriefSections(Figures({&session}));
    }
    [[nodiscard]] bool hasLedger() const override { return true; }
    [[nodiscard]] QList<Section> statements(const Session& session) const override {
        return allStatements(session);
    }
    [[nodiscard]] Grid ledger(const Session& session) const override { return ledgerGrid(session); }
    [[nodiscard]] QList<Fact> keyFigures(const Session& session) const override {
        return keyFiguresOf(Figures({&session}));
    }
};

struct Preparation final : GameSetup {
    [[nodiscard]] QJsonObject place(const QJsonArray& placed) const override {
        QList<Newcomer> others;
        for (const QJsonValue player : placed)
            json::Object<Newcomer>::errorReading(player, others.emplace_back());
        QJsonObject traits = json::Object<Newcomer>::write(evenPlace(others));
        traits.remove("name");
        return traits;
    }
    [[nodiscard]] QStringList notes(const Position& opening) const override {
        return setupNotesFor(stateOf(opening));
    }
    [[nodiscard]] QStringList featuredOptions() const override { return {"laps", "paper_money", "guided"}; }
    [[nodiscard]] QStringList ownOptions() const override {
        return kitKeys() + QStringList{"minutes", "one_screen"};
    }
    [[nodiscard]] QJsonObject suggestedOptions() const override { return {{"minutes", usualMinutes}}; }
    [[nodiscard]] Shape preferencesShape() const override {
        Shape shape;
        for (const QString& key : bankersKeys() + QStringList{"banker_title"})
            shape.children.push_back({.kind = Shape::Kind::Text, .key = key});
        return shape;
    }
    [[nodiscard]] const GameGathering* gathering() const override { return &seatingAClass(); }
    [[nodiscard]] QStringList personalPreferences() const override {
        QStringList keys = bankersKeys() + voteKeys();
        for (Seat seat{1}; seat.number <= maxCitizens; ++seat.number)
            keys.append(householdKey(seat));
        return keys;
    }
};

struct Extras final : GameExtras {
    [[nodiscard]] std::optional<OwnFile> keepOwn(const QString& format, const QByteArray& bytes,
                                                 Database& database) const override {
        return format == "croupier-kit" ? std::optional(keepKitFile(bytes, database)) : std::nullopt;
    }
    [[nodiscard]] QList<cli::Command> commands() const override {
        return classCommands() << printKitCommand();
    }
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

} // namespace croupier::cities
