// The display shows the totals and the clocks. A player sees those too, and may pay from their own side.
#include "app/open/seats/seating.h"

#include "app/open/open_offers.h"
#include "app/open/reports.h"

#include <numeric>

namespace croupier::open {
namespace {

using namespace seats;

constexpr int linesShown = 8;

Part clocksPart(const OpenView& view, const QString& style) {
    Parts dials;
    for (const SteppedClockView& one : view.clocks) {
        QJsonObject captions;
        for (const StepView& step : one.steps)
            captions.insert(QString::number(step.key), step.name);
        dials.append(steppedClock(one.id, captions, style));
    }
    return box("side-by-side", dials, "clocks");
}

Part holdersPart(const OpenView& view, const State& state) {
    Parts tiles;
    for (const HolderView& holder : view.holders)
        if (holder.seat > 0 || (holder.account == pot.index && state.pot))
            tiles.append(
                box(holder.place == 1 ? "card row lit" : "card row",
                    {phrase("strong place", holder.place > 0 ? QString::number(holder.place) : QString()),
                     holder.seat > 0 ? badge(holder.seat) : drawing("drawings/chip", "painted"),
                     box("grow", {phrase("word line", holder.name), phrase("soft", holder.remark)}),
                     phrase("figure", holder.figure, "total-" + holder.value.toString())}));
    return box("standings", tiles);
}

// Where few sides and no clock leave the display room for them.
Part latestRounds(const Sitting& sitting, const OpenView& view) {
    if (view.rounds == 0 || view.sides.size() > 6 || !view.clocks.isEmpty())
        return {};
    QList<int> sides(view.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    return table("score-sheet",
                 roundsGrid(stateOf(sitting.position()), sitting.moment.names, sides, linesShown));
}

Part historyPart(const Sitting& sitting, const OpenView& view, int side) {
    const State& state = stateOf(sitting.position());
    if (view.rounds > 0)
        return table("score-sheet", roundsGrid(state, sitting.moment.names, {side}, linesShown));
    const QList<Section>& all =
        sitting.moment.once("statements", [&] { return statementsOf(*sitting.moment.session); });
    Grid grid = std::ranges::find(all, statementId(Account{view.sides[side].account}), &Section::id)->grid;
    grid.rows = grid.rows.last(std::min<qsizetype>(linesShown, grid.rows.size()));
    return grid.rows.isEmpty() ? Part() : table("statement", grid);
}

void addPaySheet(const Sitting& sitting, const OpenView& view, const HolderView& own, Screen& screen) {
    const OpenOffers offers{sitting.viewpoint()};
    const PaymentDraft payment =
        offers.payment(own.account, QString::number(sitting.asked["amount"].toInteger()));
    Parts amounts;
    for (const Pick& quick : payment.quickAmounts)
        amounts.append(button({.name = "amount-" + quick.value.toString(),
                               .text = quick.name,
                               .style = "ivory",
                               .sets = {{"amount", quick.value.toLongLong()}}}));
    // The page lays what is typed over the entry, so that a quick tap pays the whole amount.
    const Offer offer = offers.payment(own.account, "1").offer;
    Parts payees;
    for (const HolderView& holder : view.holders)
        if (holder.account != own.account && holder.plays)
            payees.append(button({.name = "with-" + holder.value.toString(),
                                  .text = holder.name,
                                  .entry = offer.given(holder.value).entry,
                                  .takes = {"amount"},
                                  .live = payment.offer.live}));
    screen.sheetTitle = Tr::tr("Pay");
    screen.sheet = {box("even", amounts, "amounts"), keypad("amount", maxPoints),
                    phrase("overline", Tr::tr("To whom?")), box("pairs", payees, "others")};
}

class OpenSeating final : public Seating {
public:
    [[nodiscard]] bool grants(const Role& role, const Session& session, const Action& action) const override {
        const auto* pay = action.kind == Action::Kind::Play
                              ? std::get_if<Pay>(std::any_cast<GameMove>(&action.move))
                              : nullptr;
        const State& state = stateOf(session.position());
        return pay && role.player && isBanked(state) && !state.left.contains(role.player) &&
               seatOf(pay->from) && state.sideOf(seatOf(pay->from)) == state.sideOf(role.player);
    }
    [[nodiscard]] QJsonArray gist(const QJsonObject& entry) const override {
        return {entry["do"], entry["from"], entry["to"], entry["amount"]};
    }
    [[nodiscard]] bool seenByMany(const QJsonObject& entry) const override { return entry["do"] == Pay::id; }
    [[nodiscard]] Screen screen(const Sitting& sitting) const override {
        const OpenView& view = sitting.moment.once("view", [&] { return viewOf(sitting.moment); });
        const State& state = stateOf(sitting.position());
        if (!sitting.role.player)
            return {
                .parts = {clocksPart(view, "across"), holdersPart(view, state), latestRounds(sitting, view)}};
        if (!state.result.isEmpty() || sitting.role.player.number > state.players())
            return {};
        const int side = state.sideOf(sitting.role.player);
        const HolderView& own = view.sides[side];
        Offer pay = OpenOffers{sitting.viewpoint()}.payment(own.account, "1").offer.ifLive();
        pay.name = "pay";
        pay.text = Tr::tr("Pay");
        Screen screen{.parts = {box("card hero",
                                    {figure("score", {}, state.sides[side].score.value, state.options.unit),
                                     phrase("soft", state.hasTeams() ? own.name : QString())}),
                                button(opener(pay, {{"sheet", "pay"}}, "brass")), clocksPart(view, "medium"),
                                state.over ? Part() : holdersPart(view, state),
                                historyPart(sitting, view, side)}};
        if (pay.live && sitting.asked["sheet"] == "pay")
            addPaySheet(sitting, view, own, screen);
        return screen;
    }
};

} // namespace

const Seating& seating() {
    static const OpenSeating instance;
    return instance;
}

} // namespace croupier::open
