#include "core/season/championship.h"

namespace croupier::season {
namespace {

// The lower, the better. Those without a place come last, together.
auto finishOf(const Placing& seat) {
    return std::pair(!seat.won, seat.won ? 0 : seat.place > 0 ? seat.place : std::numeric_limits<int>::max());
}

Award awardAt(const Championship& championship, const Outcome& game, qsizetype seat) {
    const QList<Placing>& seats = game.ranking.seats;
    Award award{.game = game.key, .place = 1, .players = static_cast<int>(seats.size())};
    for (const Placing& other : seats) {
        award.place += static_cast<int>(finishOf(other) < finishOf(seats[seat]));
        award.lastPlace += static_cast<int>(finishOf(other) <= finishOf(seats[seat]));
    }
    const int covered = championship.tiesShare ? award.lastPlace - award.place + 1 : 1;
    for (int step = 0; step < covered; ++step)
        award.points += championship.pointsFor(award.place + step, award.players);
    award.points = {qRound64(static_cast<double>(award.points.value) / covered)};
    return award;
}

// Of two equal results, the older counts.
void addUp(Contender& contender, int best) {
    std::vector<Award*> byPoints;
    for (Award& award : contender.awards)
        byPoints.push_back(&award);
    if (best > 0 && std::cmp_less(best, byPoints.size())) {
        std::ranges::nth_element(byPoints, byPoints.begin() + best, std::greater(),
                                 [](Award* award) { return std::pair(award->points, award); });
        std::for_each(byPoints.begin() + best, byPoints.end(), [](Award* award) { award->counts = false; });
    }
    for (const Award* award : byPoints)
        contender.total += award->counts ? award->points : Points();
}

} // namespace

Points Championship::pointsFor(int place, int players) const {
    for (const int size : {players, 0})
        if (const auto scale = std::ranges::find(scales, size, &Scale::players); scale != scales.end())
            return scale->points.value(place - 1);
    return Points::whole(players - place + 1);
}

QList<Contender> standingsOf(const Championship& championship, const QList<Person>& people,
                             const QList<Outcome>& games) {
    QList<Contender> all;
    QHash<int, qsizetype> indexes;
    for (const Person& person : people)
        if (person.classId.isEmpty()) {
            indexes.insert(person.number, all.size());
            all.append({person});
        }
    for (const Outcome& game : games)
        for (qsizetype seat = isOpposed(game) ? game.people.size() - 1 : -1; seat >= 0; --seat) {
            const qsizetype index = indexes.value(game.people[seat], -1);
            // Somebody who was merged with another at their table counts once.
            if (index < 0 || game.people.indexOf(game.people[seat]) != seat)
                continue;
            all[index].awards.append(awardAt(championship, game, seat));
            all[index].won += static_cast<int>(game.ranking.seats[seat].won);
        }
    all.removeIf([](const Contender& contender) { return contender.awards.isEmpty(); });
    for (Contender& contender : all)
        addUp(contender, championship.best);

    const auto merit = [&](const Contender& contender) {
        return std::pair(contender.awards.size() >= championship.fewest, contender.total);
    };
    std::stable_sort(all.begin(), all.end(), [&](const Contender& left, const Contender& right) {
        return merit(left) > merit(right);
    });
    for (int index = 0; index < all.size() && merit(all[index]).first; ++index)
        all[index].rank =
            index > 0 && all[index].total == all[index - 1].total ? all[index - 1].rank : index + 1;
    return all;
}

} // namespace croupier::season
