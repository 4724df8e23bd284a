#include "db/share_store.h"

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
        for (const Row& row : database.run("SELECT role, token FROM tokens WHERE game = ?", {game})) {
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
    database.run("DELETE FROM tokens WHERE game = ? AND role = ?", {game, role});
}

} // namespace croupier::shares
