// Rise's seats only watch: the cards are on the table, and contracts are never entered before their reveal.
#include "app/rise/seats/seating.h"

#include "app/rise/view.h"
#include "app/wording/formats.h"

namespace croupier::rise {
namespace {

using namespace seats;

QString cardsLeftText(const QJsonObject& view) {
    return view["following"].toBool()
               ? wording::labelled(Tr::tr("Cards left"), wording::number(view["cardsLeft"].toInt()))
               : QString();
}

Part basesPart(const QJsonObject& view) {
    if (!view["following"].toBool())
        return {};
    Parts stacks;
    for (const QJsonValue base : view["bases"].toArray()) {
        const QString family = base["family"].toString();
        stacks.append(box(base["leads"].toBool() ? "card base lit" : "card base",
                          {drawing("rise/" + family, family), phrase("soft line", base["name"].toString()),
                           phrase("figure", wording::number(base["cards"].toInt()), "cards-" + family),
                           phrase("strong", pointsText({base["points"].toInt()}))}));
    }
    return box("even bases", stacks);
}

Part ownSheet(const State& state, Seat seat) {
    Grid grid{{QString(), Tr::tr("Tricks"), Tr::tr("Powers"), Tr::tr("Contract"), Tr::tr("Total")},
              {},
              {1, -1, -1, -1, -1}};
    for (const QJsonValue round : scoreSheet(state)) {
        const QJsonValue cell = round["cells"][seat.index()];
        const auto shown = [&](const char* key) { return wording::number(cell[key].toInteger()); };
        const Points adjusted{cell["adjustments"].toInteger()};
        grid.rows.append(
            {wording::withReason(round["title"].toString(),
                                 adjusted ? Tr::tr("adjusted %1").arg(signedText(adjusted)) : QString()),
             shown("tricks"), shown("powers"), round["scored"].toBool() ? shown("contract") : "?",
             shown("total")});
    }
    return table("score-sheet", grid);
}

class RiseSeating final : public Seating {
public:
    [[nodiscard]] Screen screen(const Sitting& sitting) const override {
        const QJsonObject& view = sitting.moment.view();
        const QJsonArray tiles = view["tiles"].toArray();
        const State& state = PositionOf<Game>::from(sitting.position()).state();
        if (const Seat seat = sitting.role.player) {
            const QJsonValue own = tiles[seat.index()];
            return {.prompt = cardsLeftText(view),
                    .parts = {box("card hero",
                                  {figure("score", {}, own["score"].toInteger(), Tr::tr("Your score")),
                                   phrase("strong", state.over ? QString() : own["detail"].toString())}),
                              state.over ? Part() : basesPart(view), ownSheet(state, seat)}};
        }
        Parts scores;
        for (const QJsonValue tile : tiles)
            scores.append(box("card row", {box("grow", {phrase("strong line", tile["name"].toString()),
                                                        phrase("soft", tile["detail"].toString())}),
                                           phrase("figure", wording::number(tile["score"].toInteger()))}));
        return {.prompt = cardsLeftText(view), .parts = {basesPart(view), box("tiles", scores)}};
    }
};

} // namespace

const Seating& seating() {
    static const RiseSeating instance;
    return instance;
}

} // namespace croupier::rise
