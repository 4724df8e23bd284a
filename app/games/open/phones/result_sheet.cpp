// A result on a phone: the sides in the order in which they finished, or their scores.
#include "app/games/open/phones/scorer.h"
#include "app/games/open/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"

namespace croupier::open {
namespace {

using namespace phones;

// By side, the tap that gave its place; 0 for none. Those who tie have the same.
using Taps = QList<int>;

int placeFrom(const Taps& taps, int side) {
    const auto ahead = [&](int tap) { return tap > 0 && (tap < taps[side] || taps[side] == 0); };
    // The last of all need not be tapped.
    if (taps[side] == 0 && (taps.count(0) > 1 || taps.size() == 1))
        return 0;
    return 1 + static_cast<int>(std::ranges::count_if(taps, ahead));
}

// A first tap gives the next place, a second ties it with the place before, and a third takes it back.
int tapAfter(const Taps& taps, int side) {
    if (taps[side] == 0)
        return std::ranges::max(taps) + 1;
    int before = 0;
    for (const int tap : taps)
        before = tap < taps[side] ? std::max(before, tap) : before;
    return taps.count(taps[side]) > 1 ? 0 : before;
}

} // namespace

Parts resultParts(const Phone& phone) {
    const Ranking ranking = phone.position().ranking();
    QMap<int, QList<Seat>> bySide;
    for (qsizetype index = 0; index < ranking.seats.size(); ++index)
        bySide[ranking.seats[index].side].append(Seat::at(index));
    const QList<QList<Seat>> sides = bySide.values();
    Taps taps;
    for (int side = 0; side < sides.size(); ++side)
        taps.append(std::clamp(phone.asked.given.value(side).value_or(0), 0, limits::entries));

    PastResult result{QList<Finish>(ranking.seats.size()), taps.count(0) == taps.size()};
    Parts rows;
    bool scored = true;
    for (int side = 0; side < sides.size(); ++side) {
        const int place = placeFrom(taps, side);
        const QString score = typedOnAPhone(phone.asked.cell(side));
        scored = scored && !score.isEmpty();
        for (const Seat seat : sides[side])
            result.players[seat.index()] = {score, place > 0 ? std::optional(place) : std::nullopt,
                                            place == 1};
        const QString name = phone.moment.names.list(sides[side]);
        const QString shown = place > 0 ? wording::number(place) : "–";
        rows.append(box("row tight",
                        {button({.name = QString("place-%1").arg(side + 1),
                                 .text = shown + u' ' + name,
                                 .style = place == 1 ? "card lit left grow" : "card left grow",
                                 .face = {phrase("strong place", shown), phrase("strong line grow", name)},
                                 .sets = {.given = {{side, tapAfter(taps, side)}}},
                                 .waits = true}),
                         button({.name = QString("score-%1").arg(side + 1),
                                 .text = score.isEmpty() ? Tr::tr("Score…") : score,
                                 .style = phone.asked.typing == side ? "brass" : "",
                                 .sets = {.typing = side}})}));
    }
    const QList<Finish> finishes =
        finishesOf({.wins = ranking.lowestWins ? Wins::Lowest : Wins::Highest}, result);
    QStringList winners;
    for (qsizetype index = 0; index < finishes.size(); ++index)
        if (finishes[index].won)
            winners.append(phone.moment.names[Seat::at(index)]);
    const bool known = !result.byScore || scored;
    return {phrase("soft", Tr::tr("Tap the players in the order in which they finished, or give every score. "
                                  "For a tie, tap one again.")),
            box("rows", rows), phone.asked.typing ? keypad(Ask::cellKey(), maxPoints, true, true) : Part(),
            box("rows pinned", {phrase("strong", known ? verdictFor(winners) : QString(), "verdict"),
                                button({.name = "confirm",
                                        .text = Tr::tr("Send the result"),
                                        .style = "brass",
                                        .entry = rules().write(GameMove(result)),
                                        .live = known})})};
}

} // namespace croupier::open
