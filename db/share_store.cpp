#include "db/share_store.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <array>

namespace croupier::shares {
namespace {

// 128 bits from the system's source of secrets.
QString newToken() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

} // namespace

Share of(Database& database, qint64 game) {
    const Row row = database.run("SELECT port, active FROM shares WHERE game = ?", {game}).value(0, Row(2));
    return {row[0].toInt(), row[1].toBool()};
}

void save(Database& database, qint64 game, const Share& share) {
    database.run("INSERT OR REPLACE INTO shares VALUES (?, ?, ?)", {game, share.port, share.on});
}

QMap<QString, QString> tokens(Database& database, qint64 game, const QStringList& roles) {
    QMap<QString, QString> found;
    database.transaction([&] {
        for (const Row& row :
             database.run("SELECT role, token FROM tokens WHERE game = ? AND role NOT LIKE '% %'", {game})) {
            if (roles.contains(row[0].toString()))
                found.insert(row[0].toString(), row[1].toString());
            else
                revoke(database, game, row[0].toString());
        }
        for (const QString& role : roles)
            if (!found.contains(role))
                database.run("INSERT INTO tokens VALUES (?, ?, ?)", {game, role, found[role] = newToken()});
    });
    return found;
}

void revoke(Database& database, qint64 game, const QString& role) {
    database.transaction([&] {
        // A space marks it as revoked.
        database.run("UPDATE tokens SET role = role || ' ' || token WHERE game = ? AND role = ?",
                     {game, role});
        database.run("DELETE FROM requests WHERE game = ? AND role = ?", {game, role});
    });
}

QMap<QString, QString> revoked(Database& database, qint64 game) {
    QMap<QString, QString> roles;
    for (const Row& row :
         database.run("SELECT token, role FROM tokens WHERE game = ? AND role LIKE '% %'", {game}))
        roles.insert(row[0].toString(), row[1].toString().section(u' ', 0, 0));
    return roles;
}

void passOn(Database& database, qint64 from, qint64 to, const QMap<QString, QString>& roles) {
    database.transaction([&] {
        for (const Row& row :
             database.run("SELECT role, token FROM tokens WHERE game = ? AND role NOT LIKE '% %'", {from}))
            database.run("INSERT INTO tokens VALUES (?, ?, ?)",
                         {to, roles.value(row[0].toString(), "gone " + row[1].toString()), row[1]});
        database.run("DELETE FROM tokens WHERE game = ?", {from});
        const int port = of(database, from).port;
        save(database, from, {port, false});
        save(database, to, {port, true});
    });
}

bool hasEntry(Database& database, const QString& id) {
    return database
        .value("SELECT 1 FROM entries WHERE game IN (SELECT game FROM shares ORDER BY game DESC LIMIT 20) "
               "AND json_valid(entry) AND json_extract(entry, '$.id') = ?",
               {id})
        .isValid();
}

void ask(Database& database, qint64 game, const Request& request) {
    const QString entry = QString::fromUtf8(QJsonDocument(request.entry).toJson(QJsonDocument::Compact));
    database.run("INSERT INTO requests (game, role, id, entry, version) VALUES (?, ?, ?, ?, ?)",
                 {game, request.role, request.id, entry, request.version});
}

QList<Request> waiting(Database& database, qint64 game) {
    QList<Request> requests;
    for (const Row& row : database.run(
             "SELECT role, id, entry, version FROM requests WHERE game = ? AND answer = 0 ORDER BY key",
             {game}))
        requests.append({row[0].toString(), row[1].toString(),
                         QJsonDocument::fromJson(row[2].toByteArray()).object(), row[3].toInt()});
    return requests;
}

void answer(Database& database, qint64 game, const Request& request, Answer answer) {
    database.run("UPDATE requests SET answer = ?, entry = '' WHERE game = ? AND role = ? AND id = ?",
                 {static_cast<int>(answer), game, request.role, request.id});
}

std::optional<Answer> answerTo(Database& database, qint64 game, const QString& role, const QString& id) {
    const QVariant stored = database.value(
        "SELECT answer FROM requests WHERE game = ? AND role = ? AND id = ?", {game, role, id});
    return stored.isValid() ? std::optional(static_cast<Answer>(stored.toInt())) : std::nullopt;
}

} // namespace croupier::shares
