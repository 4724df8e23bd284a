#include "app/cities/debrief_report.h"
#include "app/cities/guided_view.h"
#include "app/cities/kit.h"
#include "app/cities/print_kit.h"
#include "app/cities/seats/seating.h"
#include "app/cities/statements.h"
#include "app/cities/view.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

const PositionOf<Game>& typed(const Position& position) {
    return PositionOf<Game>::from(position);
}

// The latest lines first, under the header.
QJsonObject latestLines(const Grid& grid, int count) {
    QJsonArray lines{QJsonObject{{"cells", QJsonArray::fromStringList(grid.header)}}};
    for (auto row = grid.rows.rbegin(); row != grid.rows.rend() && lines.size() <= count; ++row)
        lines.append(QJsonObject{{"cells", QJsonArray::fromStringList(*row)}});
    QJsonArray widths;
    std::copy(grid.widths.begin(), grid.widths.end(), std::back_inserter(widths));
    return {{"lines", lines}, {"widths", widths}, {"more", grid.rows.size() > count}};
}

class Module final : public GameModule {
public:
    [[nodiscard]] const Rules& rules() const override { return cities::rules(); }
    [[nodiscard]] QString name() const override { return Tr::tr("A Tale of Two Cities"); }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("Two cities, two ways to tax. Who does well, and where?");
    }

    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(typed(position), names);
    }
    [[nodiscard]] QString news(const Position& position, const Names& names) const override {
        return newsOf(typed(position).state(), typed(position).outcome(), names);
    }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& names) const override {
        return refusalText(refusal, names);
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return emsText({score}); }

    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = typed(position).state();
        const Citizen& citizen = state[seat];
        return wording::joined(
            {cityText(citizen.city), colourText(citizen.colour).toLower(),
             citizen.beggar() ? Tr::tr("owes %1").arg(wording::number(citizen.debt().value)) : QString(),
             citizen.left ? Tr::tr("left the table") : QString(),
             citizen.left || cashKnown(state, seat) ? QString() : Tr::tr("not counted")},
            " · ");
    }

    [[nodiscard]] QList<Fact> facts(const Position& position, const Names& /*names*/) const override {
        const State& state = typed(position).state();
        QList<Fact> facts;
        for (const City city : bothCities) {
            QStringList parts{emsText(state.funds(city)),
                              Tr::tr("%n tax payment(s)", nullptr, state[city].taxPasses),
                              state[city].bankrupt ? Tr::tr("bankrupt") : QString()};
            for (const QString& id : state[city].policies)
                parts.append(policyText(*state.options, id));
            facts.append({cityText(city), wording::joined(parts, ", ")});
        }
        return facts;
    }

    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = typed(position).state();
        const std::optional<int>& laps = state.options->laps;
        if (finished(state))
            return {};
        if (state.options->guided && state.options->turns)
            return Tr::tr("Turn %1 of %2")
                .arg(std::min(state.turn.round, *state.options->turns))
                .arg(*state.options->turns);
        const int lap = mostLaps(state) + 1;
        return laps ? Tr::tr("Lap %1 of %2").arg(std::min(lap, *laps)).arg(*laps) : Tr::tr("Lap %1").arg(lap);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const QString guided = guidedPrompt(typed(position).state(), names);
        return guided.isEmpty() ? promptFor(typed(position).state(), names) : guided;
    }
    [[nodiscard]] QJsonObject view(const Position& position, const Names& names,
                                   const QJsonObject& preferences) const override {
        return viewOf(typed(position), names, preferences);
    }
    // A purchase being put together, or {account, register?, lines} for a statement.
    [[nodiscard]] QJsonValue answer(const Session& session, const QJsonObject& question) const override {
        const Names names = namesOf(session);
        Account account;
        if (AccountName::read(question["account"], account))
            return purchasePreview(typed(session.position()).state(), names, question);
        const std::optional<City> city = question["register"].toBool() ? cityOf(account) : std::nullopt;
        const QList<Page> pages = pagesOf(session);
        return latestLines(city ? registerGrid(pages, *city, names) : statementGrid(pages, account, names),
                           question["lines"].toInt());
    }
    [[nodiscard]] Shape entryForm(Shape shape, const Position& position) const override {
        const Options& options = *typed(position).state().options;
        std::erase_if(shape.children, [&](const Shape& field) {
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
                field.choiceLabels.append(inLanguage(policy.name));
            }
        }
        return shape;
    }
    [[nodiscard]] QJsonObject adjustment(const Position& done, const Position& meant) const override {
        const auto gap = typed(done).state().ledger.transferTo(typed(meant).state().ledger);
        return gap ? json::Object<Adjust>::write({{gap->from, gap->to, gap->amount}}) : QJsonObject();
    }

    [[nodiscard]] const seats::Seating& seating() const override { return cities::seating(); }

    [[nodiscard]] QList<RulesSection> rulesPage() const override { return rulesSections(); }
    [[nodiscard]] QString rulesSection(const Position& position) const override {
        const State& state = typed(position).state();
        if (finished(state))
            return "end";
        return state.council ? "council" : "turn";
    }
    [[nodiscard]] QList<Section> report(const Session& session) const override {
        return debriefSections(session);
    }

    [[nodiscard]] bool hasLedger() const override { return true; }
    [[nodiscard]] QList<Section> statements(const Session& session) const override {
        return allStatements(session);
    }
    [[nodiscard]] Grid ledger(const Session& session) const override { return ledgerGrid(session); }
    [[nodiscard]] QList<Fact> keyFigures(const Session& session) const override {
        return keyFiguresOf(session);
    }

    [[nodiscard]] QList<cli::Command> commands() const override { return {printKitCommand()}; }

    [[nodiscard]] QJsonObject place(const QJsonArray& placed) const override {
        QList<Newcomer> others;
        for (const QJsonValue player : placed)
            json::Object<Newcomer>::read(player, others.emplace_back());
        QJsonObject traits = json::Object<Newcomer>::write(evenPlace(others));
        traits.remove("name");
        return traits;
    }
    [[nodiscard]] QStringList setupNotes(const Position& opening) const override {
        return setupNotesFor(typed(opening).state());
    }
    [[nodiscard]] QStringList featuredOptions() const override { return {"laps", "paper_money", "guided"}; }
    [[nodiscard]] QStringList ownOptions() const override { return kitKeys() + QStringList{"minutes"}; }
    [[nodiscard]] QJsonObject suggestedOptions() const override { return {{"minutes", 45}}; }
    [[nodiscard]] Shape preferencesShape() const override {
        Shape shape;
        for (const char* key : {"banker_a", "banker_b", "banker_game", "banker_title"})
            shape.children.push_back({.kind = Shape::Kind::Text, .key = key});
        return shape;
    }
};

} // namespace

const GameModule& gameModule() {
    static const Module instance;
    return instance;
}

} // namespace croupier::cities
