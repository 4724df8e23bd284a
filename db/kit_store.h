#pragma once

#include "db/database.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

// Named sets of a game's options, which a group keeps from one game to the next.
namespace croupier::kits {

// By name.
inline QMap<QString, QJsonObject> all(Database& database, const QString& game) {
    QMap<QString, QJsonObject> found;
    for (const Row& row : database.run("SELECT name, kit FROM kits WHERE game = ?", {game}))
        found.insert(row[0].toString(), QJsonDocument::fromJson(row[1].toByteArray()).object());
    return found;
}

inline void save(Database& database, const QString& game, const QString& name, const QJsonObject& kit) {
    database.run("INSERT OR REPLACE INTO kits VALUES (?, ?, ?)",
                 {game, name, QString::fromUtf8(QJsonDocument(kit).toJson(QJsonDocument::Compact))});
}

inline void remove(Database& database, const QString& game, const QString& name) {
    database.run("DELETE FROM kits WHERE game = ? AND name = ?", {game, name});
}

} // namespace croupier::kits
