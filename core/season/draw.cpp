#include "core/season/draw.h"

#include <QRandomGenerator>

namespace croupier::season {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();

// Some people at one game, or at several.
struct Allotment {
    double cost = impossible;
    QList<TableSize> tables{};
};

Allotment atOneGame(int people, int game, SeatRange range, double fairShare, int mostTablesHere) {
    constexpr double unplayed = 100'000;
    constexpr double pastTheLimit = 1000;
    const int ideal = (range.min + range.max + 1) / 2;
    double least = impossible;
    if (people == 0)
        least = unplayed;
    int chosen = 0;
    for (int tables = (people + range.max - 1) / range.max; tables > 0 && tables * range.min <= people;
         ++tables) {
        const double off = (static_cast<double>(people) / tables) - ideal;
        const double cost = (4 * tables * off * off) + (tables > mostTablesHere ? pastTheLimit * tables : 0);
        chosen = cost < least ? tables : chosen;
        least = std::min(least, cost);
    }
    Allotment allotment{least + ((people - fairShare) * (people - fairShare) / fairShare)};
    for (int table = 0; table < chosen; ++table)
        allotment.tables.append({game, (people + chosen - 1 - table) / chosen});
    return allotment;
}

} // namespace

QList<TableSize> sizesFor(int people, const QList<SeatRange>& games) {
    if (people == 0)
        return {};
    // By the number of people seated at the games so far.
    QList<Allotment> best(people + 1);
    best[0].cost = 0;
    for (int game = 0; game < games.size(); ++game) {
        QList<Allotment> next(people + 1);
        for (int here = 0; here <= people; ++here) {
            const Allotment own =
                atOneGame(here, game, games[game], people / static_cast<double>(games.size()),
                          std::max(1, mostTables / static_cast<int>(games.size())));
            for (int before = 0; before + here <= people; ++before)
                if (best[before].cost + own.cost < next[before + here].cost)
                    next[before + here] = {best[before].cost + own.cost, best[before].tables + own.tables};
        }
        best = next;
    }
    while (best.last().cost == impossible)
        best.removeLast();
    return best.last().tables;
}

void avoidRepeats(QList<QList<int>>& tables, const QList<Meeting>& meetings, QRandomGenerator& random) {
    std::vector<std::array<int, mostMembers>> met(mostMembers);
    for (const Meeting& meeting : meetings)
        for (const int one : meeting.people)
            for (const int other : meeting.people)
                met[one].at(other) += one == other ? 0 : meeting.weight;
    const auto repeats = [&](const QList<int>& table, int person) {
        int sum = 0;
        for (const int other : table)
            sum += met[person].at(other);
        return sum;
    };

    // Each pair is counted from both its ends.
    int cost = 0;
    for (const QList<int>& table : std::as_const(tables))
        for (const int person : table)
            cost += repeats(table, person);
    QList<QList<int>> trial = tables;
    const auto count = static_cast<int>(tables.size());
    for (int least = cost, tries = count < 2 ? 0 : 3000 * count; least > 0 && tries > 0; --tries) {
        const int first = random.bounded(count);
        QList<int>& here = trial[first];
        QList<int>& there = trial[(first + random.bounded(1, count)) % count];
        int& one = here[random.bounded(static_cast<int>(here.size()))];
        int& other = there[random.bounded(static_cast<int>(there.size()))];
        const int before = repeats(here, one) + repeats(there, other);
        std::swap(one, other);
        const int change = repeats(here, one) + repeats(there, other) - before;
        // A worse exchange now and then leads out of a dead end.
        if (change > 0 && random.bounded(100 * count) > 0) {
            std::swap(one, other);
            continue;
        }
        cost += 2 * change;
        if (cost < least)
            std::tie(least, tables) = std::pair(cost, trial);
    }
}

} // namespace croupier::season
