#include "app/games/cities/phones/roles.h"

#include "app/games/cities/phones/screens.h"
#include "app/ground/quick/dice.h"
#include "app/ground/wording/formats.h"

namespace croupier::cities {
namespace {

QJsonArray summaryOf(const QList<Posting>& postings) {
    QJsonArray summary;
    for (const Posting& posting : postings)
        summary.append(QJsonArray{posting.from.index, posting.to.index, posting.amount.value});
    return summary;
}

class CitiesRoles final : public phones::GameRoles {
public:
    [[nodiscard]] QList<Role> officials() const override {
        return {bankerOf(City::A), bankerOf(City::B), gameBanker()};
    }
    [[nodiscard]] QString title(const Role& official, const QJsonObject& preferences) const override {
        const std::optional<City> city = cityKeptBy(official);
        return wording::withReason(city ? Tr::tr("%1’s banker").arg(cityText(*city)) : Tr::tr("Game banker"),
                                   preferences[official.kind].toString().trimmed());
    }
    [[nodiscard]] QString shortTitle(const Role& official) const override {
        const std::optional<City> city = cityKeptBy(official);
        return city ? cityText(*city) : labelFor("bank");
    }
    [[nodiscard]] QString reportName() const override { return Tr::tr("Debrief"); }

    [[nodiscard]] bool grants(const Role& role, const Session& session, const Action& action) const override {
        if (!action.corrects())
            return mayEnter(role, stateOf(session.position()), std::any_cast<const GameMove&>(action.move));
        return role.official() && mayEnter(role, stateOf(session.positionBeforeMove(action.target())),
                                           std::any_cast<const GameMove&>(action.changes.first().with));
    }
    // A banker may read a real die. A player never picks their own.
    [[nodiscard]] QJsonObject completed(const Role& role, const QJsonObject& entry) const override {
        QJsonObject whole = entry;
        const QString id = entry["do"].toString();
        if ((id == Roll::id || id == OpeningRoll::id || id == BeggarRoll::id) &&
            (role.player || !entry.contains("die")))
            whole.insert("die", Dice::roll());
        return whole;
    }
    [[nodiscard]] QJsonArray meaning(const Position& after) const override {
        const auto& position = PositionOf<Game>::from(after);
        const State& state = position.state();
        const Outcome& outcome = position.outcome();
        const auto* move = std::get_if<MoveCity>(&position.entry());
        // An emergency council that the move itself calls has no earlier number to be known by.
        const bool opens = outcome.emergency || std::holds_alternative<OpenCouncil>(position.entry());
        const bool rolls = std::holds_alternative<Roll>(position.entry());
        return {summaryOf(outcome.postings),
                summaryOf(outcome.owed),
                outcome.emergency,
                outcome.ended,
                outcome.council && !opens ? outcome.council->openedBy : 0,
                move ? static_cast<int>(state[move->player].city) : 0,
                rolls ? state.turn.round : 0};
    }
    [[nodiscard]] QJsonArray gist(const QJsonObject& entry) const override {
        if (entry.contains("from"))
            return {entry["from"], entry["to"], entry["amount"]};
        // A beggar's turn is a roll, or else the shelter.
        const QJsonValue kind = entry["do"] == Shelter::id ? QJsonValue(BeggarRoll::id) : entry["do"];
        return {kind, entry["player"], entry["beggar"], entry["account"], entry["city"], entry["policy"]};
    }
    [[nodiscard]] bool seenByMany(const QJsonObject& entry) const override {
        return QStringList{Pay::id, Give::id, Salary::id, Tax::id}.contains(entry["do"].toString());
    }
    [[nodiscard]] QString awaited(const Moment& moment) const override {
        const QList<Seat> seats = uncounted(stateOf(*moment.position));
        return seats.isEmpty() ? QString() : Tr::tr("Notes still to count: %1").arg(moment.names.list(seats));
    }
    [[nodiscard]] phones::Screen scorerScreen(const phones::Phone& phone) const override {
        return allBanksScreen(phone);
    }

    [[nodiscard]] phones::Screen screen(const phones::Phone& phone) const override {
        if (phone.role.official())
            return bankerScreen(phone);
        return phone.role.player ? citizenScreen(phone) : displayScreen(phone);
    }
};

} // namespace

const phones::GameRoles& roles() {
    static const CitiesRoles instance;
    return instance;
}

} // namespace croupier::cities
