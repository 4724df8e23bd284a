#include "app/games/open/past/sheet_twins.h"

#include "app/table/season/choices.h"
#include "core/open/typed_sum.h"
#include "db/facts.h"
#include "db/versions.h"

namespace croupier::open {
namespace {

// By the key of each name.
using Placings = QHash<QString, Placing>;

Placings placingsOf(const GameSummary& game) {
    Placings all;
    for (qsizetype index = 0; index < game.players.size(); ++index)
        all.insert(nameKey(game.players[index]), game.ranking.seats.value(index));
    return all;
}

struct Likeness {
    qsizetype shared = 0;
    qsizetype sameWins = 0;
    qsizetype sameScores = 0;
    qsizetype otherScores = 0;
    qsizetype otherPlaces = 0;
    // The larger of the two tables.
    qsizetype players = 0;

    Likeness(const SheetPlay& play, const GameSummary& game)
        : players(std::max(play.players.size(), game.players.size())) {
        const Placings theirs = placingsOf(game);
        for (const SheetPlay::Player& player : play.players) {
            const auto seat = theirs.constFind(nameKey(player.name));
            if (seat == theirs.cend())
                continue;
            ++shared;
            otherPlaces += static_cast<int>(player.finish.place && *player.finish.place != seat->place);
            sameWins += static_cast<int>(seat->won == player.finish.won);
            if (const std::optional<double> score = valueOf(player.finish.score); score && seat->score)
                ++(*score == *seat->score ? sameScores : otherScores);
        }
    }
    [[nodiscard]] bool isTwin() const { return sameWins == players; }
    // A forgotten or misspelt player leaves the others' scores as they were, or without scores their wins.
    [[nodiscard]] bool lacksAPlayer() const {
        return shared == players - 1 && shared > 1 && otherScores == 0 &&
               (sameScores > 0 || sameWins == shared);
    }
};

// The stored games that no play has claimed yet, by their day and game.
class Unclaimed {
public:
    explicit Unclaimed(Database& database) {
        for (const GameSummary& game : catalogue::find(database, {.finished = true}, -1))
            m_games[keyOf(game.started.date(),
                          game.subject.isEmpty() ? game.game : m_values.of(game.subject))]
                .append(game);
    }

    template <class Test>
    std::optional<GameSummary> claim(const SheetPlay& play, Test fits) {
        QList<GameSummary>& games = m_games[keyOf(play.day, m_values.of(play.game))];
        const auto found = std::ranges::find_if(games, fits);
        return found == games.end() ? std::nullopt : std::optional(games.takeAt(found - games.begin()));
    }

private:
    static QString keyOf(QDate day, const QString& game) { return day.toString(Qt::ISODate) + nameKey(game); }

    QHash<QString, QList<GameSummary>> m_games;
    GameValues m_values;
};

} // namespace

QString GameValues::of(const QString& name) {
    if (!m_known.contains(name))
        m_known.insert(name, choices::gameValue({}, name));
    return m_known[name];
}

// The surest matches claim their games first.
void findThoseHere(QList<SheetPlay>& plays, Database& database) {
    Unclaimed games(database);
    for (SheetPlay& play : plays) {
        const QString joined = facts::valueOf(database, facts::topic::twin, play.id);
        const QString id = joined.isEmpty() ? play.id : joined;
        play.stored = !versions::of(database, id).isEmpty() || catalogue::isErased(database, id);
        const auto own = games.claim(play, [&](const GameSummary& game) { return game.id == id; });
        if (!own)
            continue;
        play.game = own->subject.isEmpty() ? play.game : own->subject;
        if (const Likeness likeness(play, *own);
            !likeness.isTwin() || likeness.otherScores + likeness.otherPlaces > 0)
            play.differsFrom = id;
    }
    for (SheetPlay& play : plays)
        play.hasTwin = !play.stored && games.claim(play, [&](const GameSummary& game) {
            return Likeness(play, game).isTwin();
        });
    for (SheetPlay& play : plays)
        if (!play.stored && !play.hasTwin)
            play.differsFrom =
                games
                    .claim(play, [&](const GameSummary& game) { return Likeness(play, game).lacksAPlayer(); })
                    .value_or(GameSummary())
                    .id;
}

} // namespace croupier::open
