#include "app/open/open_offers.h"
#include "app/open/past/bg_stats.h"
#include "app/open/reports.h"
#include "app/open/seats/seating.h"
#include "app/open/templates.h"
#include "core/session/hindsight.h"

namespace croupier::open {
namespace {

struct Words final : GameWords {
    [[nodiscard]] QString name() const override { return Tr::tr("Open table"); }
    [[nodiscard]] QString tagline() const override {
        return Tr::tr("A score sheet, a bank and clocks, for any other game.");
    }
    [[nodiscard]] QString label(const QString& key) const override { return labelFor(key); }
    [[nodiscard]] QString score(qint64 score) const override { return wording::number(score); }
    [[nodiscard]] QString refusal(const Refusal& refusal, const Names& names) const override {
        return refusalText(refusal, names);
    }
};

struct Story final : GameStory {
    [[nodiscard]] QString sentence(const Position& position, const Names& names) const override {
        return sentenceFor(positionOf(position), names);
    }
    [[nodiscard]] QString news(const Position& /*position*/, const Names& /*names*/) const override {
        return {};
    }
    [[nodiscard]] QString stage(const Position& position) const override {
        const State& state = stateOf(position);
        if (state.over || isBanked(state))
            return {};
        const int round = state.rounds.size() + 1;
        return state.options.rounds ? Tr::tr("Round %1 of %2").arg(round).arg(*state.options.rounds)
                                    : Tr::tr("Round %1").arg(round);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const State& state = stateOf(position);
        if (state.over)
            return Tr::tr("The game is over");
        return isBanked(state) ? Tr::tr("Tap who pays") : Tr::tr("%1 deals").arg(names[state.dealer]);
    }
    [[nodiscard]] QString ownScore(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        return state.result.isEmpty() ? amountText(state.sides[state.sideOf(seat)].score, state.options)
                                      : state.result[seat.index()].score;
    }
    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        return wording::joined({state.hasTeams() ? Tr::tr("team %1").arg(state.sideOf(seat) + 1) : QString(),
                                state.left.contains(seat) ? Tr::tr("left") : QString()});
    }
    [[nodiscard]] QList<Fact> facts(const Position& position) const override {
        const State& state = stateOf(position);
        return state.pot ? QList<Fact>{{labelFor("pot"), amountText(state.pot, state.options)}}
                         : QList<Fact>();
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
        return isBanked(stateOf(position)) ? "bank" : "sheet";
    }
};

struct Corrections final : GameCorrections {
    [[nodiscard]] const Hindsight& hindsight() const override { return theOnly<Hindsight>(); }
    [[nodiscard]] QList<QJsonObject> drafts(const Position& position) const override {
        const State& state = stateOf(position);
        return QList{entryJson(GameMove(Round{QList<Points>(state.sides.size())}))} +
               blankDrafts({AddScore::id, Pay::id, Join::id, Leave::id, Dealer::id, Reseat::id, End::id});
    }
    [[nodiscard]] Shape entryForm(Shape shape, const Position& position) const override {
        const State& state = stateOf(position);
        std::erase_if(shape.children, [&](const Shape& field) {
            return (field.key == "team" && !state.hasTeams()) ||
                   (field.key == "force" && !state.options.roundSum);
        });
        for (Shape& field : shape.children) {
            if (field.key == "team")
                field = {.kind = Shape::Kind::Choice, .key = field.key, .optional = true};
            for (const Side& side : state.sides) {
                if (field.key == "team")
                    field.choices.append(field.choices.size() + 1);
                if (field.key == "team" || field.key == "points")
                    field.owners.append(side.seats);
            }
        }
        return shape;
    }
    [[nodiscard]] bool mayAdjust(const Position& /*position*/) const override { return false; }
};

struct Reports final : GameReports {
    [[nodiscard]] QList<Section> report(const Session& session) const override { return reportOf(session); }
    [[nodiscard]] bool hasLedger() const override { return true; }
    [[nodiscard]] QList<Section> statements(const Session& session) const override {
        return stateOf(session.position()).recentAmounts.isEmpty() ? QList<Section>() : statementsOf(session);
    }
    [[nodiscard]] Grid ledger(const Session& session) const override { return ledgerOf(session); }
};

struct Preparation final : GameSetup {
    [[nodiscard]] QStringList notes(const Position& opening) const override {
        return termsOf(stateOf(opening).options);
    }
    [[nodiscard]] QStringList ownOptions() const override { return {"teams", "levels"}; }
};

struct Extras final : GameExtras {
    [[nodiscard]] bool leadsHome() const override { return false; }
    [[nodiscard]] std::optional<ForeignFile> readForeign(const QByteArray& bytes) const override {
        return readBgStats(bytes);
    }
    [[nodiscard]] std::optional<OwnFile> keepOwn(const QString& format, const QByteArray& bytes,
                                                 Database& database) const override {
        return format == "croupier-template" ? std::optional(keepTemplateFile(bytes, database))
                                             : std::nullopt;
    }
    [[nodiscard]] QStringList shippedSubjects() const override {
        QStringList names;
        for (const Template& each : shippedTemplates())
            if (!each.options.name.isEmpty())
                names.append(each.options.name);
        return names;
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
                                     seating(),
                                     theOnly<Extras>()};
    return instance;
}

} // namespace croupier::open
