#include "db/seating.h"

#include "core/values/word_set.h"
#include "db/roster.h"

namespace croupier::seating {
namespace {

// The preferences that list people. A household's members are kept as its table's bankers are.
QStringList banksOf(const Header& header) {
    return QStringList{"banker_a", "banker_b", "banker_game"} + header.preferences.keys().filter(household);
}

QList<Participant> bankersAt(const Header& header, const QString& bank) {
    QList<Participant> bankers;
    for (const QString& typed : header.preferences[bank].toString().split(u','))
        if (const QString name = typed.trimmed(); !name.isEmpty())
            bankers.append({name, header.bankers[name].toString()});
    return bankers;
}

void renameBankers(Database& database, Header& header) {
    QJsonObject ids;
    for (const QString& bank : banksOf(header)) {
        QStringList names;
        bool renamed = false;
        for (Participant banker : bankersAt(header, bank)) {
            if (const std::optional<roster::Member> member =
                    banker.id.isEmpty() ? roster::onceCalled(database, banker.name, header.inClass.classId)
                                        : roster::find(database, banker.id)) {
                // A name with a comma would read as two.
                const bool differs =
                    nameKey(member->name) != nameKey(banker.name) && !member->name.contains(u',');
                renamed = renamed || differs;
                banker = {differs ? member->name : banker.name, member->id};
            }
            names.append(banker.name);
            if (!banker.id.isEmpty())
                ids.insert(banker.name, banker.id);
        }
        if (renamed)
            header.preferences.insert(bank, names.join(", ").left(limits::textLength));
    }
    header.bankers = ids;
}

// Two who shared this table may have been made one elsewhere.
QString unlike(const QString& name, const QStringList& taken) {
    QString free = name;
    for (int number = 2; taken.contains(nameKey(free)); ++number)
        free = QString("%1 (%2)").arg(name.left(limits::textLength - 10), QString::number(number));
    return free;
}

} // namespace

QList<Participant> bankersOf(const Header& header) {
    QList<Participant> bankers;
    for (const QString& bank : banksOf(header))
        bankers += bankersAt(header, bank);
    return bankers;
}

QList<Participant> everybodyIn(const Header& header) {
    QList<Participant> all = header.players;
    for (const Alias& alias : header.aliases)
        all.append({alias.name, alias.id});
    return all + bankersOf(header);
}

void bringUpToDate(Database& database, Header& header) {
    QStringList taken;
    const auto update = [&](QString& name, QString& id) {
        if (const std::optional<roster::Member> member = roster::find(database, id)) {
            header.edited.remove(namedKey(id));
            name = member->name;
            id = member->id;
            if (member->named > 0 && !member->erased)
                header.edited.insert(namedKey(id), member->named);
        }
        name = unlike(name, taken);
    };
    for (Participant& player : header.players) {
        update(player.name, player.id);
        taken.append(nameKey(player.name));
    }
    for (Alias& alias : header.aliases)
        update(alias.name, alias.id);
    renameBankers(database, header);
    if (ClassTable& table = header.inClass; !table.classId.isEmpty())
        for (const facts::Fact& name : facts::about(database, facts::topic::className, table.classId))
            table.className = name.value;
}

void seat(Database& database, qint64 gameKey, Header& header, const QList<Latecomer>& latecomers) {
    const QString classId = header.inClass.classId;
    database.run("DELETE FROM seats WHERE game = ?", {gameKey});
    int number = 0;
    const auto place = [&](Participant& one) {
        const bool isAHousehold = header.preferences.contains(household + QString::number(number + 1));
        const bool listed = !classId.isEmpty() && number < lastPlayer && !isAHousehold &&
                            !roster::find(database, one.id) && !roster::called(database, one.name, classId);
        one.id = one.id.isEmpty() && listed ? facts::randomId() : one.id;
        if (listed)
            facts::merge(database, {facts::topic::listed, one.id, {}, "1"});
        one.id = roster::enrol(database, one.id, one.name, classId,
                               header.edited.value(namedKey(one.id)).toInteger())
                     .id;
        database.run("INSERT INTO seats VALUES (?, ?, ?)", {gameKey, ++number, one.id});
    };
    QList<Participant> seated = participants(header, latecomers);
    for (Participant& player : seated) {
        place(player);
        database.run("UPDATE players SET last_game = max(last_game, ?) WHERE id = ?", {gameKey, player.id});
    }
    setParticipants(header, latecomers, seated);
    number = lastPlayer;
    for (Participant banker : bankersOf(header)) {
        place(banker);
        header.bankers.insert(banker.name, banker.id);
    }
    bringUpToDate(database, header);
}

} // namespace croupier::seating
