#include "app/games/open/books.h"
#include "app/games/open/open_offers.h"
#include "app/games/open/past/bgg_plays.h"
#include "app/games/open/past/sheet_plays.h"
#include "app/games/open/phones/roles.h"
#include "app/games/open/reports.h"
#include "app/games/open/setup/evening_tables.h"
#include "app/games/open/setup/templates.h"
#include "core/open/hindsight.h"
#include "core/open/stakes.h"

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
        if (state.over() || !hasRounds(state))
            return {};
        if (state.playingOff)
            return labelFor("extra_round");
        const int round = state.rounds.size() + 1;
        return state.options.rounds ? Tr::tr("Round %1 of %2").arg(round).arg(*state.options.rounds)
                                    : Tr::tr("Round %1").arg(round);
    }
    [[nodiscard]] QString prompt(const Position& position, const Names& names) const override {
        const State& state = stateOf(position);
        if (state.over())
            return Tr::tr("The game is over");
        if (hasDealer(state))
            return Tr::tr("%1 deals").arg(names[state.dealer]);
        if (hasRounds(state))
            return Tr::tr("Type the round’s points");
        if (state.is(Scoring::Categories))
            return Tr::tr("Tap a cell to fill it");
        return isBanked(state) ? Tr::tr("Tap who pays") : Tr::tr("The game is under way");
    }
    [[nodiscard]] QString ownScore(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        return state.result.isEmpty() ? standingText(state, state.sideOf(seat))
                                      : state.result[seat.index()].score;
    }
    [[nodiscard]] QString remark(const Position& position, Seat seat) const override {
        const State& state = stateOf(position);
        const int side = state.sideOf(seat);
        const int rebuys = state.is(Scoring::Knockout) ? state.sides[side].rebuys : 0;
        const Points prize = state.over() && prizePool(state) ? prizes(state)[side] : Points();
        return wording::joined(
            {prize ? Tr::tr("prize of %1").arg(moneyText(prize, state.options)) : QString(),
             state.hasTeams() ? Tr::tr("team %1").arg(side + 1) : QString(),
             state.left.contains(seat) && !state.fallen.contains(side) ? Tr::tr("left") : QString(),
             rebuys > 0 ? Tr::tr("%n rebuy(s)", nullptr, rebuys) : QString()});
    }
    [[nodiscard]] QList<Fact> facts(const Position& position) const override {
        const State& state = stateOf(position);
        QList<Fact> facts;
        if (const Points held = state.ledger.balance(pot))
            facts.append({labelFor("pot"), amountText(held, state.options)});
        if (state.heldOver > 0)
            facts.append({Tr::tr("Held over"), wording::number(state.heldOver)});
        if (const Points pool = prizePool(state))
            facts.append({Tr::tr("Prizes"), moneyText(pool, state.options)});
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
        return isBanked(stateOf(position)) ? "bank" : "sheet";
    }
};

void offerRows(Shape& field, const QList<Category>& sheet) {
    for (int row = 0; row < sheet.size(); ++row)
        if (isTyped(sheet[row])) {
            field.choices.append(row + 1);
            field.choiceLabels.append(sheet[row].name);
        }
}

struct Corrections final : GameCorrections {
    [[nodiscard]] const Hindsight& hindsight() const override { return open::hindsight(); }
    [[nodiscard]] QList<QJsonObject> drafts(const Position& position) const override {
        const State& state = stateOf(position);
        QList<QJsonObject> drafts;
        if (state.is(Scoring::Tarot) || state.is(Scoring::Belote))
            drafts = blankDrafts({state.is(Scoring::Tarot) ? TarotDeal::id : BeloteDeal::id});
        else if (state.is(Scoring::Categories))
            drafts = blankDrafts({Fill::id});
        else if (state.is(Scoring::Cash))
            drafts = blankDrafts({BuyIn::id, CashOut::id});
        else if (state.is(Scoring::Knockout))
            drafts = blankDrafts({KnockOut::id, BuyIn::id, isBanked(state) ? Assets::id : CashOut::id});
        if (hasRounds(state) || !state.options.scoring)
            drafts.append(entryJson(GameMove(Round{QList<Points>(state.sides.size())})));
        QStringList ids{AddScore::id, Pay::id,    Join::id,   Leave::id,
                        ComeBack::id, Dealer::id, Reseat::id, End::id};
        ids.removeIf([&](const QString& id) {
            return (id == Pay::id &&
                    !state.options.bank.value_or(isBanked(state) || !state.options.scoring)) ||
                   (id == Dealer::id &&
                    !state.options.hasDealer.value_or(hasDealer(state) || !state.options.scoring)) ||
                   (id == ComeBack::id && state.left.isEmpty());
        });
        return drafts + blankDrafts(ids);
    }
    [[nodiscard]] Shape entryForm(Shape shape, const Position& position) const override {
        const State& state = stateOf(position);
        const bool isAnEnd = shape.children.size() == 1;
        const QHash<QString, bool> relevant{
            {"team", state.hasTeams()},
            {"force", isAnEnd ? state.is(Scoring::Cash) : state.options.roundSum.has_value()},
            {"closer", state.is(Scoring::Skyjo)},
            {"starting_score", !state.is(Scoring::Belote)},
            {"partner", state.players() >= mostAtTarot},
            {"out", state.players() > fewestAtTarot}};
        std::erase_if(shape.children, [&](const Shape& field) { return !relevant.value(field.key, true); });
        for (Shape& field : shape.children) {
            if (field.key == "team" || field.key == "row")
                field = {.kind = Shape::Kind::Choice, .key = field.key, .optional = field.key == "team"};
            if (field.key == "row")
                offerRows(field, state.options.sheet);
            for (const Side& side : state.sides) {
                if (field.key == "team")
                    field.choices.append(field.choices.size() + 1);
                if (QStringList{"team", "points", "announcements"}.contains(field.key))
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
    [[nodiscard]] QStringList ownOptions() const override {
        return {"scoring", "teams", "counts_down", "level_seconds", "levels", "level_lengths", "sheet"};
    }
    [[nodiscard]] QList<Playable> playables(Database& database) const override {
        return templatesToPlay(database);
    }
    [[nodiscard]] QJsonObject optionsFor(const Playable& game, int players,
                                         Database& database) const override {
        return eveningOptions(game, players, database);
    }
};

struct Extras final : GameExtras {
    [[nodiscard]] bool leadsHome() const override { return false; }
    [[nodiscard]] std::optional<ForeignFile> readForeign(const QByteArray& bytes) const override {
        std::optional<ForeignFile> plays = readBggPlays(bytes);
        return plays ? plays : readBgStats(bytes);
    }
    [[nodiscard]] bool isResultsSheet(const QByteArray& bytes) const override {
        const Result<QList<ClubSheet>, QString> sheets = readClubSheets(bytes);
        return sheets && std::ranges::any_of(*sheets, &ClubSheet::holdsResults);
    }
    [[nodiscard]] ForeignFile readSheet(const QByteArray& bytes, const QString& game, const QString& dates,
                                        Database& database) const override {
        return playsForTheTerminal(bytes, game, dates, database);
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
                                     roles(),
                                     theOnly<Extras>()};
    return instance;
}

} // namespace croupier::open
