// The display and the players only watch: the cards are on the table, and contracts are never entered before
// their reveal.
#include "app/games/rise/phones/roles.h"

#include "app/games/rise/phones/scorer.h"
#include "app/games/rise/rise_view.h"

namespace croupier::rise {
namespace {

using namespace phones;

QString cardsLeftText(const RiseView& view) {
    return view.following ? wording::labelled(Tr::tr("Cards left"), wording::number(view.cardsLeft))
                          : QString();
}

Part basesPart(const RiseView& view) {
    if (!view.following)
        return {};
    Parts stacks;
    for (const BaseView& base : view.bases) {
        const QString family = base.family;
        stacks.append(box(base.leads ? "card base lit" : "card base",
                          {drawing("rise/" + family, family), phrase("soft line", base.name),
                           phrase("figure", wording::number(base.cards), "cards-" + family),
                           phrase("strong", pointsText({base.points}))}));
    }
    return box("even bases", stacks);
}

Part ownSheet(const State& state, Seat seat) {
    Grid grid{{QString(), Tr::tr("Tricks"), Tr::tr("Powers"), Tr::tr("Contract"), Tr::tr("Total")},
              {},
              {1, -1, -1, -1, -1}};
    for (const auto& [title, round] : sheetRounds(state)) {
        const Tally& tally = round.tallies[seat.index()];
        grid.rows.append(
            {wording::withReason(title, tally.adjustments
                                            ? Tr::tr("adjusted %1").arg(wording::withSign(tally.adjustments))
                                            : QString()),
             wording::number(tally.tricks.value), wording::number(tally.powers.value),
             round.contracts.isEmpty() ? "?" : wording::number(tally.contract.value),
             wording::number(tally.total().value)});
    }
    return table("score-sheet", grid);
}

class RiseRoles final : public GameRoles {
public:
    [[nodiscard]] Screen scorerScreen(const Phone& phone) const override { return scorersScreen(phone); }

    [[nodiscard]] Screen screen(const Phone& phone) const override {
        const RiseView& view = phone.moment.once("view", [&] { return viewOf(phone.moment); });
        const State& state = stateOf(phone.position());
        if (const Seat seat = phone.role.player) {
            const ScoreView& own = view.tiles[state.circle.seats.indexOf(seat)];
            return {.prompt = cardsLeftText(view),
                    .parts = {box("card hero",
                                  {figure("score", {}, own.score, Tr::tr("Your score")),
                                   phrase("strong", state.over
                                                        ? QString()
                                                        : wording::joined({own.duties, own.detail}, " · "))}),
                              state.over ? Part() : basesPart(view), ownSheet(state, seat)}};
        }
        Parts scores;
        for (const ScoreView& tile : view.tiles)
            scores.append(
                box("card row",
                    {badge(tile.seat),
                     box("grow", {phrase("strong line", wording::joined({tile.name, tile.duties}, " · ")),
                                  phrase("soft", tile.detail)}),
                     phrase("figure", wording::number(tile.score))}));
        return {.prompt = cardsLeftText(view), .parts = {basesPart(view), box("tiles", scores)}};
    }
};

} // namespace

const GameRoles& roles() {
    static const RiseRoles instance;
    return instance;
}

} // namespace croupier::rise
