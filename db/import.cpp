#include "db/import.h"

#include "core/values/word_set.h"
#include "db/catalogue.h"
#include "db/family.h"
#include "db/identities.h"
#include "db/merging.h"
#include "db/roster.h"
#include "db/seating.h"

namespace croupier {
namespace {

bool wasEverCalled(Database& database, const QString& id, const QString& name) {
    return std::ranges::any_of(facts::about(database, facts::topic::name, id),
                               [&](const facts::Fact& fact) { return nameKey(fact.value) == nameKey(name); });
}

// Somebody without an id gets one from their seat, so that every device which imports the record knows them.
void identify(Database& database, Header& header, const QList<Latecomer>& latecomers) {
    QList<Participant> seated = participants(header, latecomers);
    QStringList ids;
    for (Participant& player : seated) {
        // A careless record may give two seats one id.
        if (player.id.isEmpty() || (ids.contains(player.id) && !roster::find(database, player.id))) {
            player.id = facts::idFrom(header.root() + " seat " + QString::number(ids.size() + 1));
            const std::optional<roster::Member> member = roster::find(database, player.id);
            if (member && !member->erased && !wasEverCalled(database, player.id, player.name))
                player.id.clear();
        }
        ids.append(player.id);
    }
    setParticipants(header, latecomers, seated);
}

Header identified(const GameStore& store, const Session& session) {
    Database& database = store.database();
    for (Header wanted = session.header();;) {
        Header header = wanted;
        identify(database, header, session.position().latecomers());
        Header known = header;
        seating::bringUpToDate(database, known);
        const QList<versions::Version> here = versions::Family(store, header.root()).versions;
        if (here.isEmpty() || std::ranges::any_of(here, [&](const versions::Version& version) {
                return !version.header || !labels::twoTables(*version.header, known);
            }))
            return header;
        wanted.id = idForACopyOf(wanted.root());
        wanted.copyOf.clear();
    }
}

// Up to 0.2.0, the ids that a play's people came with were not kept. They are those who have their seats.
void meetInAnOldGame(GameStore& store, const Copy& copy, const Header& theirs) {
    Database& database = store.database();
    if (facts::about(database, facts::topic::old, theirs.root()).isEmpty())
        return;
    const versions::Version arrived = versions::Version::of(store, copy);
    for (const versions::Version& ours : versions::Family(store, theirs.root()).versions) {
        if (!ours.header || !ours.continues(arrived))
            continue;
        for (qsizetype index = 0; index < theirs.players.size(); ++index) {
            const Participant& player = theirs.players[index];
            const std::optional<roster::Member> sitter =
                roster::find(database, ours.header->players[index].id);
            if (sitter && !player.id.isEmpty() && !roster::find(database, player.id) &&
                (sitter->erased || !roster::called(database, player.name)))
                roster::adopt(database, *sitter, player.id);
        }
    }
}

// What a header says of its people that is news here.
QList<facts::Fact> newsIn(Database& database, const Header& header) {
    QList<facts::Fact> news;
    for (const Participant& one : seating::everybodyIn(header)) {
        const std::optional<roster::Member> member = roster::find(database, one.id);
        if (one.id.isEmpty() || (member && member->erased))
            continue;
        const QString classId = member ? member->classId : header.inClass.classId;
        const qint64 named = header.edited[seating::namedKey(one.id)].toInteger();
        if (isErasedLabel(one.name))
            news.append({facts::topic::erased, one.id, claimTo(one.id, classId, 0), one.name});
        else if (member && named > member->named)
            news.append(roster::naming(database, one.id, one.name, classId, named));
        else if (!member && roster::called(database, one.name, classId))
            roster::enrol(database, one.id, one.name, classId);
    }
    return news;
}

Imported bringIn(GameStore& store, const Header& header, versions::Arrival arrival, Changes& changes) {
    const QList<facts::Fact> news = newsIn(store.database(), header);
    if (!news.isEmpty())
        merging::absorb(store, news, changes);
    mentions::scrub(arrival.copy, mentions::erasures(store.database()), store.rulesFinder());
    return versions::arrive(store, arrival);
}

QStringList resultOf(const QStringList& names, const Ranking& ranking) {
    QStringList lines;
    for (qsizetype index = 0; index < ranking.seats.size(); ++index)
        lines.append(
            QString("%1 %2 ").arg(ranking.seats[index].score.value_or(0)).arg(ranking.seats[index].won) +
            nameKey(names.value(index)));
    lines.sort();
    return lines;
}

// The other program gives it an id of its own, so it is known by its players and their scores, on that day.
QString gameLoggedAs(GameStore& store, const Session& play) {
    constexpr qint64 widestZoneGap = 26 * 3600LL;
    Database& database = store.database();
    Header header = play.header();
    seating::bringUpToDate(database, header);
    const Ranking ranking = play.position().ranking();
    const bool scored =
        std::ranges::any_of(ranking.seats, [](const Placing& seat) { return seat.score.has_value(); });
    for (
        const Row& row : database.run(
            "SELECT id, iif(copy_of = '', id, copy_of) AS root FROM catalogue JOIN games ON key = catalogue.game "
            "WHERE binned = 0 AND started BETWEEN ? AND ? AND NOT (substr(root, 15, 1) = '5' AND EXISTS "
            "(SELECT 1 FROM entries WHERE entries.game = key AND number = 1 AND instr(entry, '\"do\":\"result\"'))) "
            "AND root NOT IN (SELECT value FROM facts WHERE topic = ?) ORDER BY abs(started - ?)",
            {header.started.addSecs(-widestZoneGap).toMSecsSinceEpoch(),
             header.started.addSecs(widestZoneGap).toMSecsSinceEpoch(), facts::topic::twin,
             header.started.toMSecsSinceEpoch()})) {
        const GameSummary game = catalogue::find(database, {.onlyId = row[0].toString()}, 1).value(0);
        if (resultOf(game.players, game.ranking) == resultOf(playerNames(header, play.position()), ranking) &&
            (scored || nameKey(game.subject) == nameKey(subjectOf(header))))
            return row[1].toString();
    }
    return {};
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
    return facts::idFrom(id);
}

Imported importGame(GameStore& store, StoredGame game, const Instant& now, Changes* changes) {
    using IfParted = versions::Arrival::IfParted;
    Header& header = game.session.header();
    // Nothing says that two records with one first line are of one game, unless one continues the other.
    const IfParted ifParted = header.id.isEmpty() ? IfParted::StandApart : IfParted::Compete;
    if (header.id.isEmpty())
        header.id = facts::idFrom(jsonLine(writeHeader(header)));
    if (!header.started.isValid())
        labels::guessStart(header, now.wall);
    const bool hasIds = std::ranges::none_of(header.players, &QString::isEmpty, &Participant::id);
    Imported imported;
    store.database().transaction([&] {
        header = identified(store, game.session);
        const Copy copy = Copy::of(game);
        if (!hasIds)
            meetInAnOldGame(store, copy, header);
        Changes unheard;
        imported = bringIn(store, header, {copy, now, 0, true, ifParted}, changes ? *changes : unheard);
    });
    return imported;
}

Imported importPlay(GameStore& store, StoredGame game, const Instant& now) {
    Database& database = store.database();
    Header& header = game.session.header();
    Imported imported{header.id, Imported::As::Deleted};
    database.transaction([&] {
        if (catalogue::isErased(database, header.id))
            return;
        identify(database, header, {});
        const Copy copy = Copy::of(game);
        meetInAnOldGame(store, copy, header);
        if (facts::valueOf(database, facts::topic::twin, header.id).isEmpty() &&
            !catalogue::isBinned(database, header.id))
            if (const QString twin = gameLoggedAs(store, game.session); !twin.isEmpty())
                versions::join(store, header.id, twin);
        Changes unheard;
        imported = bringIn(store, header, {copy, now, 0, false, versions::Arrival::IfParted::Wait}, unheard);
    });
    return imported;
}

} // namespace croupier
