#include "db/import.h"

#include <QUuid>

namespace croupier {
namespace {

// The same text always gives the same id, so that importing a record again finds its game.
QString idFrom(const QByteArray& text) {
    return QUuid::createUuidV5(QUuid(), text).toString(QUuid::WithoutBraces);
}

// Names may have been corrected on either side since.
QJsonObject setupWithoutNames(const Session& session) {
    Header header{.rules = &session.rules(), .opening = session.header().opening};
    header.players.fill({"?"}, session.header().players.size());
    return writeHeader(header);
}

bool oneContinuesTheOther(const Session& left, const Session& right) {
    if (setupWithoutNames(left) != setupWithoutNames(right))
        return false;
    for (int number = 1; number <= std::min(left.size(), right.size()); ++number)
        if (left.entryJson(number) != right.entryJson(number))
            return false;
    return true;
}

// The labels here stand, except where they are empty.
Imported::As extend(GameStore& store, const StoredGame& known, StoredGame game, const Instant& now) {
    Header header = known.session.header();
    const Header& theirs = game.session.header();
    header.title = header.title.isEmpty() ? theirs.title : header.title;
    header.note = header.note.isEmpty() ? theirs.note : header.note;
    header.aliases = theirs.aliases + header.aliases;
    const bool longer = game.session.size() > known.session.size();
    if (!longer)
        game = known;
    game.session.header() = header;
    game.key = known.key;
    if (longer) {
        store.append(game, known.session.size(), now);
        store.index(game);
    }
    store.relabel(game.key, game.session.position().latecomers(), [&](Header& stored) { stored = header; });
    return longer ? Imported::As::Longer : Imported::As::Known;
}

} // namespace

StoredGame arriving(Session session, const Instant& now) {
    qint64 played = 0;
    for (int number = 1; number <= session.size(); ++number)
        played = std::max(played, session.at(number).action.at.value_or(0));
    Clocks clocks(played);
    clocks.setStopped(true, now);
    clocks.follow(session.position().clocks(), session.position().finished(), now);
    return {std::move(session), clocks};
}

Imported importGame(GameStore& store, StoredGame game, const Instant& now) {
    Header& header = game.session.header();
    Imported imported{header.id.isEmpty() ? idFrom(jsonLine(writeHeader(header))) : header.id};
    store.database().transaction([&] {
        for (; store.contains(imported.id);
             imported = {idFrom(imported.id.toUtf8()), Imported::As::Divergent}) {
            const Result<StoredGame, RecordError> known = store.load(imported.id);
            if (known && oneContinuesTheOther(known->session, game.session)) {
                imported.as = extend(store, *known, std::move(game), now);
                return;
            }
        }
        header.id = imported.id;
        store.create(game, now);
    });
    return imported;
}

} // namespace croupier
