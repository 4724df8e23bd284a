#include "core/season/season.h"

#include <QHash>

namespace croupier::season {
namespace {

// One line for each person.
template <class Line>
class ByPerson {
public:
    explicit ByPerson(const QList<Person>& people) {
        for (const Person& person : people) {
            m_indexes.insert(person.number, lines.size());
            lines.append({person});
        }
    }
    // Somebody who was merged with another at their table counts once.
    Line* at(const Outcome& game, qsizetype seat) {
        const int person = game.people[seat];
        const qsizetype index = m_indexes.value(person, -1);
        return index < 0 || game.people.indexOf(person) != seat ? nullptr : &lines[index];
    }

    QList<Line> lines;

private:
    QHash<int, qsizetype> m_indexes;
};

void addOlder(Tally& tally, int place, Win win) {
    ++tally.played;
    tally.won += win == Win::None ? 0 : 1;
    tally.shared += win == Win::Shared ? 1 : 0;
    tally.placed += place > 0 ? 1 : 0;
    tally.places += place;
    if (tally.form.size() < formLength)
        tally.form.prepend(win);
}

// An average over a game or two says little, unless nobody has played many more.
int fewestToRank(const QList<Tally>& tallies, Order order) {
    constexpr int plenty = 10;
    int most = 0;
    for (const Tally& tally : tallies)
        most = std::max(most, tally.played);
    return order == Order::Rate || order == Order::Place ? std::clamp(most / 4, 1, plenty) : 1;
}

// The lower, the better.
auto meritOf(const Tally& tally, Order order, int fewest) {
    const double first = order == Order::Played  ? -tally.played
                         : order == Order::Rate  ? -tally.rate()
                         : order == Order::Place ? tally.averagePlace()
                                                 : 0;
    return std::tuple(tally.played == 0, tally.played < fewest, first, -tally.won, -tally.rate(),
                      tally.averagePlace());
}

bool beats(const Placing& upper, const Placing& lower) {
    return upper.won != lower.won ? upper.won : upper.place > 0 && upper.place < lower.place;
}

// Two losers tie only if the game gave them the same place.
bool ties(const Placing& one, const Placing& other) {
    return one.won == other.won && one.place == other.place && (one.place > 0 || one.won);
}

} // namespace

bool isOpposed(const Outcome& game) {
    const QList<Placing>& seats = game.ranking.seats;
    return std::ranges::any_of(seats, [&](const Placing& each) { return each.side != seats.first().side; });
}

void rank(QList<Tally>& tallies, Order order) {
    const int fewest = fewestToRank(tallies, order);
    const auto merit = [&](const Tally& tally) { return meritOf(tally, order, fewest); };
    std::stable_sort(tallies.begin(), tallies.end(),
                     [&](const Tally& left, const Tally& right) { return merit(left) < merit(right); });
    for (int index = 0; index < tallies.size() && tallies[index].played >= fewest; ++index) {
        const bool tied = index > 0 && merit(tallies[index]) == merit(tallies[index - 1]);
        tallies[index].rank = tied ? tallies[index - 1].rank : index + 1;
    }
}

Table tableOf(const QList<Person>& people, const QList<Outcome>& games, Order order) {
    ByPerson<Tally> tallies(people);
    const bool anyOpposed = std::ranges::any_of(games, isOpposed);
    for (const Outcome& game : games) {
        const QList<Placing>& seats = game.ranking.seats;
        const Win win = game.ranking.shared() ? Win::Shared : Win::Outright;
        // A place says nothing unless a rival has one too.
        const auto best = std::ranges::find(seats, 1, &Placing::place);
        const bool contested = best != seats.end() && std::ranges::any_of(seats, [&](const Placing& other) {
                                   return other.place > 0 && other.side != best->side;
                               });
        const bool apart = anyOpposed && !isOpposed(game);
        for (qsizetype seat = 0; seat < seats.size(); ++seat)
            if (Tally* tally = tallies.at(game, seat); tally && apart) {
                ++tally->apart;
                tally->wonApart += static_cast<int>(seats[seat].won);
            } else if (tally) {
                addOlder(*tally, contested ? seats[seat].place : 0, seats[seat].won ? win : Win::None);
            }
    }
    rank(tallies.lines, order);
    return {static_cast<int>(games.size()), tallies.lines};
}

Story storyOf(int person, const QList<Person>& people, const QList<Outcome>& games) {
    ByPerson<Rivalry> rivalries(people);
    Story story;
    const bool anyOpposed = std::ranges::any_of(games, isOpposed);
    for (const Outcome& game : games) {
        if (!game.people.contains(person) || isOpposed(game) != anyOpposed)
            continue;
        const QList<Placing>& seats = game.ranking.seats;
        const Placing& own = seats[game.people.indexOf(person)];
        for (qsizetype seat = 0; seat < seats.size(); ++seat) {
            const Placing& other = seats[seat];
            if (Rivalry* rivalry = other.side == own.side ? nullptr : rivalries.at(game, seat)) {
                ++rivalry->played;
                rivalry->ahead += static_cast<int>(beats(own, other));
                rivalry->level += static_cast<int>(ties(own, other));
                rivalry->behind += static_cast<int>(beats(other, own));
            }
        }
        story.games.prepend({own.won, static_cast<double>(game.ranking.winners().size()) /
                                          static_cast<double>(seats.size())});
    }
    story.rivalries = rivalries.lines;
    story.rivalries.removeIf([](const Rivalry& rivalry) { return rivalry.played == 0; });
    std::stable_sort(story.rivalries.begin(), story.rivalries.end(),
                     [](const Rivalry& left, const Rivalry& right) { return left.played > right.played; });
    return story;
}

void Career::add(const Placing& placing, bool lowestWins) {
    ++games;
    wins += placing.won ? 1 : 0;
    streak = placing.won ? streak + 1 : 0;
    longestStreak = std::max(longestStreak, streak);
    if (placing.score && (!best || (*placing.score < *best) == lowestWins))
        best = placing.score;
}

} // namespace croupier::season
