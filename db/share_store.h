#pragma once

#include "db/database.h"

#include <QMap>

// What lets a shared table's phones find it again after a restart. No export carries any of it.
namespace croupier::shares {

struct Share {
    // 0 if the game was never shared.
    int port = 0;
    // Whether opening its table shares it.
    bool on = false;
};

Share of(Database& database, qint64 game);
void save(Database& database, qint64 game, const Share& share);

// By role: one for each of these, made if it had none. Any other role loses its own.
QMap<QString, QString> tokens(Database& database, qint64 game, const QStringList& roles);
void revoke(Database& database, qint64 game, const QString& role);

} // namespace croupier::shares
