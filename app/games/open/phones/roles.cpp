// The display shows the totals and the clocks. A player sees those too, and may pay from their own side.
#include "app/games/open/phones/roles.h"

#include "app/games/open/books.h"
#include "app/games/open/open_offers.h"
#include "app/games/open/phones/scorer.h"
#include "app/games/open/reports.h"
#include "app/interfaces/pay_sheet.h"

#include <numeric>

namespace croupier::open {
namespace {

using namespace phones;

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
        if (holder.seat > 0 || (holder.account == pot.index && state.ledger.balance(pot)))
            tiles.append(
                box(holder.place == 1 ? "card row lit" : "card row",
                    {phrase("strong place", holder.place > 0 ? QString::number(holder.place) : QString()),
                     holder.seat > 0 ? badge(holder.seat) : drawing("drawings/chip", "painted"),
                     box("grow", {phrase("word line", holder.name), phrase("soft", holder.remark)}),
                     phrase("figure", holder.figure, "total-" + holder.value.toString())}));
    return box("standings", tiles);
}

Grid sheetOf(const Phone& phone, const QList<int>& sides) {
    const State& state = stateOf(phone.position());
    if (state.is(Scoring::Categories))
        return categoriesGrid(state, phone.moment.names, sides);
    return state.rounds.isEmpty() ? Grid() : roundsGrid(state, phone.moment.names, sides, linesShown);
}

// Where few sides and no clock leave the display room for it.
Part wholeSheet(const Phone& phone, const OpenView& view) {
    QList<int> sides(view.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    return sides.size() > 6 || !view.clocks.isEmpty() ? Part() : table("score-sheet", sheetOf(phone, sides));
}

Part historyPart(const Phone& phone, const OpenView& view, int side) {
    if (const Grid sheet = sheetOf(phone, {side}); !sheet.rows.isEmpty())
        return table("score-sheet", sheet);
    return view.scene == "stakes" ? Part()
                                  : table("statement", statementOf(*phone.moment.session,
                                                                   {view.sides[side].account}, linesShown));
}

class OpenRoles final : public GameRoles {
public:
    [[nodiscard]] bool keepsBooks(const Role& role, const Session& session) const override {
        return role.player && isBanked(stateOf(session.position()));
    }
    [[nodiscard]] bool grants(const Role& role, const Session& session, const Action& action) const override {
        const auto* pay = std::get_if<Pay>(
            std::any_cast<GameMove>(action.corrects() ? &action.changes.first().with : &action.move));
        const State& state = stateOf(session.position());
        return pay && keepsBooks(role, session) && !state.left.contains(role.player) &&
               state.ending != Ending::Provisional && seatOf(pay->from) &&
               state.sideOf(seatOf(pay->from)) == state.sideOf(role.player);
    }
    // A payment that its phone did not see go below zero is asked about again.
    [[nodiscard]] QJsonArray meaning(const Position& after) const override {
        const PositionOf<Game>& position = positionOf(after);
        const Account payer = position.outcome().postings.value(0).from;
        return {seatOf(payer) && position.state().ledger.balance(payer) < Points()};
    }
    [[nodiscard]] QJsonArray gist(const QJsonObject& entry) const override {
        return {entry["do"], entry["from"], entry["to"], entry["amount"]};
    }
    [[nodiscard]] bool seenByMany(const QJsonObject& entry) const override { return entry["do"] == Pay::id; }
    [[nodiscard]] Screen scorerScreen(const Phone& phone) const override {
        const OpenView& view = phone.moment.once("view", [&] { return viewOf(phone.moment); });
        Screen screen{
            .prompt = hasDealer(stateOf(phone.position()))
                          ? moduleOf(*phone.moment.session).story.prompt(phone.position(), phone.moment.names)
                          : QString(),
            .parts = {clocksPart(view, "medium"), holdersPart(view, stateOf(phone.position())),
                      wholeSheet(phone, view)}};
        addScoring(phone, view, screen);
        return screen;
    }

    [[nodiscard]] Parts resultSheet(const Phone& phone) const override { return resultParts(phone); }

    [[nodiscard]] Screen screen(const Phone& phone) const override {
        const OpenView& view = phone.moment.once("view", [&] { return viewOf(phone.moment); });
        const State& state = stateOf(phone.position());
        if (!phone.role.player)
            return {.parts = {clocksPart(view, "across"), holdersPart(view, state), wholeSheet(phone, view)}};
        if (!state.result.isEmpty() || phone.role.player.number > state.players())
            return {};
        const int side = state.sideOf(phone.role.player);
        const HolderView& own = view.sides[side];
        Points amount;
        const bool typed = !anyAmount.errorReading(phone.asked.amount.value_or(0), amount);
        const Payment payment = OpenOffers{phone.viewpoint()}.payment(own.account, typed ? amount : Points());
        Offer pay = payment.offer.ifLive();
        pay.name = "pay";
        pay.text = payment.title;
        Screen screen{
            .parts = {
                box("card hero", {phrase("figure", own.figure, "score"),
                                  phrase("soft", own.figure == own.amount ? QString() : state.options.unit),
                                  phrase("soft", state.hasTeams() ? own.name : QString())}),
                table("settlement", view.settlement),
                button(opener(pay, {.sheet = Ask::Sheet::Pay}, "brass")), clocksPart(view, "medium"),
                state.over() ? Part() : holdersPart(view, state), historyPart(phone, view, side)}};
        if (pay.live && phone.asked.sheet == Ask::Sheet::Pay) {
            screen.sheetTitle = payment.title;
            screen.sheet = paySheet(payment, phone.asked);
        }
        return screen;
    }
};

} // namespace

const GameRoles& roles() {
    static const OpenRoles instance;
    return instance;
}

} // namespace croupier::open
