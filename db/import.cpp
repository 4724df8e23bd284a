#include "db/import.h"

#include <QUuid>

namespace croupier {
namespace {

// The same content always gets the same id, so that importing it again finds it.
QString idFromContent(const Session& session) {
    return QUuid::createUuidV5(QUuid(), writeRecord(session)).toString(QUuid::WithoutBraces);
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

Clocks clocksAtEnd(const Session& session, const Instant& now) {
    qint64 played = 0;
    for (int number = 1; number <= session.size(); ++number)
        played = std::max(played, session.at(number).action.at.value_or(0));
    Clocks clocks(played);
    clocks.follow(session.position().clocks(), session.position().finished(), now);
    return clocks;
}

} // namespace

QString importGame(GameStore& store, Session session, const Instant& now) {
    QString& id = session.header().id;
    if (id.isEmpty())
        id = idFromContent(session);
    for (; store.contains(id); id = idFromContent(session)) {
        Result<StoredGame, RecordError> known = store.load(id);
        if (!known || !oneContinuesTheOther(known->session, session))
            continue;
        const int alreadyStored = known->session.size();
        if (session.size() > alreadyStored) {
            StoredGame longer{session, clocksAtEnd(session, now), known->key};
            longer.session.header() = known->session.header();
            store.database().transaction([&] {
                store.append(longer, alreadyStored, now);
                store.saveLabels(longer);
            });
        }
        return id;
    }
    StoredGame game{session, clocksAtEnd(session, now)};
    store.create(game, now);
    return id;
}

} // namespace croupier
