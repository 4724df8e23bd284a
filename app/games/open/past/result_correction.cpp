#include "app/games/open/past/result_correction.h"

#include "app/games/open/wording.h"
#include "core/session/marks.h"
#include "db/versions.h"

namespace croupier::open {
namespace {

StoredGame loaded(const GameStore& store, const QString& id) {
    Result<StoredGame, RecordError> game = store.load(id);
    if (!game || stateOf(game->session.position()).resultEntry == 0)
        throw StorageError(StorageError::Cause::Erased, {});
    return std::move(*game);
}

// By name, so that those who stay keep their ids.
QList<Participant> seatedAs(const Session& before, const Session& wanted) {
    const QList<Participant> earlier = participants(before.header(), before.position().latecomers());
    QList<Participant> seated = wanted.header().players;
    for (Participant& player : seated)
        if (const auto same = std::ranges::find(earlier, player.name, &Participant::name);
            same != earlier.end())
            player = *same;
    return seated;
}

} // namespace

QString correctResult(GameStore& store, QString id, const Session& wanted, const Instant& now) {
    store.database().transaction([&] {
        StoredGame game = loaded(store, id);
        const QList<Participant> seated = seatedAs(game.session, wanted);
        if (marksOf(game.session.header(), {}) != marksOf(wanted.header(), {}) ||
            !game.session.position().latecomers().isEmpty()) {
            StoredGame other{wanted, game.clocks};
            Header& header = other.session.header() = game.session.header();
            header.opening = wanted.header().opening;
            header.players = seated;
            header.aliases.clear();
            id = versions::replace(store, other, now);
            game = loaded(store, id);
        }
        const int stored = game.session.size();
        const int entry = stateOf(game.session.position()).resultEntry;
        if (const QJsonObject result = wanted.entryJson(1);
            rules().write(game.session.currentMove(entry)) != result)
            game.session.append(QJsonObject{{"do", "amend"}, {"entry", entry}, {"with", result}});
        store.append(game, stored, now);
        game.session.header() = store.edit(game.key, {}, now, [&](Header& header) {
            const QDateTime started = header.started.toLocalTime();
            header.started =
                started.addDays(started.date().daysTo(wanted.header().started.toLocalTime().date())).toUTC();
            header.players = seated;
            setSubject(header, subjectOf(wanted.header()));
        });
        store.index(game);
    });
    return id;
}

} // namespace croupier::open
