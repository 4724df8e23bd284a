#include "db/import.h"

#include "core/values/word_set.h"
#include "db/players.h"
#include "db/roster.h"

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
    if (setupWithoutNames(left) != setupWithoutNames(right) ||
        !labels::sameTable(left.header(), right.header()))
        return false;
    for (int number = 1; number <= std::min(left.size(), right.size()); ++number)
        if (left.entryJson(number) != right.entryJson(number))
            return false;
    return true;
}

Imported extend(GameStore& store, const StoredGame& known, StoredGame game, const Instant& now) {
    const Header theirs = game.session.header();
    const bool longer = game.session.size() > known.session.size();
    Imported imported{known.session.header().id, longer ? Imported::As::Longer : Imported::As::Known};
    game.key = known.key;
    if (longer) {
        store.append(game, known.session.size(), now);
        store.index(game);
    }
    store.relabel(known.key, (longer ? game : known).session.position().latecomers(), [&](Header& ours) {
        const QList<Participant> before = ours.players;
        imported.labels = labels::merge(ours, theirs, longer);
        for (qsizetype index = 0; index < before.size(); ++index)
            if (const Participant& player = ours.players[index];
                player.id == before[index].id && player.name != before[index].name)
                roster::respell(store.database(), player);
    });
    return imported;
}

// Gives each the name that they have here, even after a merge or a renaming on either side.
void recognise(Database& database, QList<Participant>& arrivals, const Acquaintances& met) {
    for (Participant& player : arrivals) {
        Participant here{database.value("SELECT name FROM players WHERE id = ?", {player.id}).toString(),
                         player.id};
        if (here.name.isEmpty() && players::called(database, player.name).isEmpty())
            here = met.value(player.id);
        const auto isNamesake = [&](const Participant& other) {
            return nameKey(other.name) == nameKey(here.name);
        };
        if (!here.name.isEmpty() && std::ranges::none_of(arrivals, isNamesake))
            player = here;
    }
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

QString idForACopyOf(const QString& id) {
    return idFrom(id.toUtf8());
}

Imported importGame(GameStore& store, StoredGame game, const Instant& now) {
    Header& header = game.session.header();
    if (header.id.isEmpty())
        header.id = idFrom(jsonLine(writeHeader(header)));
    Database& database = store.database();
    Imported imported;
    database.transaction([&] {
        QString original = header.copyOf;
        if (original.isEmpty())
            original = database.value("SELECT copy_of FROM games WHERE id = ?", {header.id}).toString();
        if (original.isEmpty())
            original = header.id;
        const QList<Row> copies =
            database.run("SELECT id FROM games WHERE id IN (?, ?) OR copy_of = ? ORDER BY key",
                         {header.id, original, original});
        for (const Row& copy : copies) {
            const Result<StoredGame, RecordError> known = store.load(copy[0].toString());
            if (known && oneContinuesTheOther(known->session, game.session)) {
                imported = extend(store, *known, std::move(game), now);
                return;
            }
        }
        if (!header.started.isValid())
            labels::guessStart(header, now.wall);
        while (store.contains(header.id))
            header.id = idForACopyOf(header.id);
        header.copyOf = header.id == original ? QString() : original;
        imported = {header.id, copies.isEmpty() ? Imported::As::New : Imported::As::Divergent};
        store.create(game, now);
    });
    return imported;
}

Imported importOnce(GameStore& store, StoredGame game, Acquaintances& met, const Instant& now) {
    Header& theirs = game.session.header();
    if (!store.contains(theirs.id)) {
        recognise(store.database(), theirs.players, met);
        store.create(game, now);
        return {theirs.id};
    }
    const Result<StoredGame, RecordError> known = store.load(theirs.id);
    if (!known || !oneContinuesTheOther(known->session, game.session))
        return {theirs.id, Imported::As::Known, {.keptOurs = true}};
    const Header& ours = known->session.header();
    for (qsizetype index = 0; index < ours.players.size(); ++index)
        met.insert(theirs.players[index].id, ours.players[index]);
    met.remove({});
    constexpr qint64 widestZoneGap = 26 * 3600LL;
    const bool sameDay =
        std::abs(ours.started.secsTo(theirs.started)) <= widestZoneGap || ours.edited.contains("date");
    const bool sameNote = ours.note == theirs.note || ours.edited.contains("note");
    return {theirs.id, Imported::As::Known, {.keptOurs = !sameDay || !sameNote}};
}

} // namespace croupier
