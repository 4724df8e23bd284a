#include "db/season.h"

namespace croupier::season {
namespace {

using outcomes::Finish;

// Newest first. All that it reads is in one index, so a game costs no look-up.
QList<Row> outcomesOf(Database& database, const GameFilter& filter) {
    using Limits = std::numeric_limits<qint64>;
    return database.run(
        QString(
            "SELECT CAST(outcomes AS BLOB) FROM catalogue INDEXED BY catalogue_by_season WHERE %1 "
            "AND outcomes != '' AND binned = 0 AND started >= ? AND started < ? ORDER BY started DESC, game DESC")
            .arg(GameFilter::gameCondition),
        filter.gameValues() << (filter.from.isValid() ? filter.from.toMSecsSinceEpoch() : Limits::min())
                            << (filter.before.isValid() ? filter.before.toMSecsSinceEpoch() : Limits::max()));
}

// One row for each person, to be found by the tag in a game's outcomes.
template <class Line>
class ByPerson {
public:
    explicit ByPerson(Database& database) {
        for (const players::Person& person : players::all(database)) {
            m_tags.append(outcomes::tagOf(person.id));
            m_indexes.insert(m_tags.last(), lines.size());
            lines.append({person});
        }
    }
    Line* find(QByteArrayView tag) {
        const qsizetype index = m_indexes.value(tag, -1);
        return index < 0 ? nullptr : &lines[index];
    }

    QList<Line> lines;

private:
    QByteArrayList m_tags;
    QHash<QByteArrayView, qsizetype> m_indexes;
};

void addOlder(Tally& tally, const Finish& finish) {
    ++tally.played;
    tally.won += finish.win == Win::None ? 0 : 1;
    tally.shared += finish.win == Win::Shared ? 1 : 0;
    tally.placed += finish.place > 0 ? 1 : 0;
    tally.places += finish.place;
    if (tally.form.size() < formLength)
        tally.form.prepend(finish.win);
}

// The lower, the better.
auto meritOf(const Tally& tally, Order order) {
    const double first = order == Order::Played  ? -tally.played
                         : order == Order::Rate  ? -tally.rate()
                         : order == Order::Place ? tally.averagePlace()
                                                 : 0;
    return std::tuple(tally.played == 0, first, -tally.won, -tally.rate(), tally.averagePlace());
}

bool beats(const Finish& one, const Finish& other) {
    if (one.win != other.win)
        return one.win != Win::None;
    return one.place > 0 && one.place < other.place;
}

// Two losers tie only if the game gave them the same place.
bool ties(const Finish& one, const Finish& other) {
    return one.win == other.win && one.place == other.place && (one.place > 0 || one.win != Win::None);
}

} // namespace

void rank(QList<Tally>& tallies, Order order) {
    std::stable_sort(tallies.begin(), tallies.end(), [order](const Tally& left, const Tally& right) {
        return meritOf(left, order) < meritOf(right, order);
    });
    for (int index = 0; index < tallies.size() && tallies[index].played > 0; ++index) {
        const bool tied = index > 0 && meritOf(tallies[index], order) == meritOf(tallies[index - 1], order);
        tallies[index].rank = tied ? tallies[index - 1].rank : index + 1;
    }
}

Table table(Database& database, const GameFilter& filter, Order order) {
    ByPerson<Tally> people(database);
    const QList<Row> games = outcomesOf(database, filter);
    for (const Row& game : games) {
        const QByteArray column = game[0].toByteArray();
        for (const Finish& finish : outcomes::read(column))
            if (Tally* tally = people.find(finish.player))
                addOlder(*tally, finish);
    }
    rank(people.lines, order);
    return {static_cast<int>(games.size()), people.lines};
}

Story story(Database& database, const GameFilter& filter, const QString& playerId) {
    const QByteArray tag = outcomes::tagOf(playerId);
    ByPerson<Rivalry> people(database);
    Story story;
    for (const Row& game : outcomesOf(database, filter)) {
        const QByteArray column = game[0].toByteArray();
        const QList<Finish> finishes = outcomes::read(column);
        const auto own = std::find_if(finishes.begin(), finishes.end(), [&](const Finish& finish) {
            return finish.player == QByteArrayView(tag);
        });
        if (own == finishes.end())
            continue;
        double winners = 0;
        for (const Finish& other : finishes) {
            winners += other.win == Win::None ? 0 : 1;
            if (Rivalry* rivalry = other.side == own->side ? nullptr : people.find(other.player)) {
                ++rivalry->played;
                rivalry->ahead += static_cast<int>(beats(*own, other));
                rivalry->level += static_cast<int>(ties(*own, other));
                rivalry->behind += static_cast<int>(beats(other, *own));
            }
        }
        story.games.prepend({own->win != Win::None, winners / static_cast<double>(finishes.size())});
    }
    story.rivalries = people.lines;
    story.rivalries.removeIf([](const Rivalry& rivalry) { return rivalry.played == 0; });
    std::stable_sort(story.rivalries.begin(), story.rivalries.end(),
                     [](const Rivalry& left, const Rivalry& right) { return left.played > right.played; });
    return story;
}

} // namespace croupier::season
