#include "app/shell/transfers/revising.h"

#include "core/values/word_set.h"
#include "db/versions.h"

#include <QUuid>

namespace croupier::tasks {
namespace {

// A play log's result has a time, and a game that began here has a random id.
bool isAsASheetLeftIt(const Session& game) {
    return game.size() == 1 && !game.at(1).action.at &&
           QUuid::fromString(game.header().root()).version() == QUuid::Sha1;
}

bool sameResult(const Session& one, const Session& other) {
    return one.size() == 1 &&
           one.rules().write(one.currentMove(1)) == other.rules().write(other.currentMove(1)) &&
           one.position().ranking().lowestWins == other.position().ranking().lowestWins;
}

// A play that was seen before changes only accents and capitals, so that a seat corrected here stays so.
bool respell(GameStore& store, StoredGame& game, const QStringList& names, bool seenBefore,
             const Instant& now) {
    const QStringList before = playerNames(game.session);
    game.session.header() = store.edit(game.key, {}, now, [&](Header& header) {
        for (qsizetype index = 0; index < before.size(); ++index)
            if (!seenBefore || folded(before[index]) == folded(names[index]))
                renameSeat(header, {}, Seat::at(index), names[index]);
    });
    store.index(game);
    return playerNames(game.session) != before;
}

} // namespace

bool followTheSheet(GameStore& store, const QString& gameId, const Session& play, bool seenBefore,
                    const Instant& now) {
    Result<StoredGame, RecordError> game = store.load(gameId);
    if (!game || !isAsASheetLeftIt(game->session))
        return false;
    if (sameResult(game->session, play))
        return respell(store, *game, playerNames(play), seenBefore, now);
    for (const QString& id : versions::of(store.database(), gameId))
        if (const Result<StoredGame, RecordError> version = store.load(id);
            version && sameResult(version->session, play)) {
            versions::keep(store, id);
            return true;
        }
    return false;
}

} // namespace croupier::tasks
