#pragma once

#include "db/database.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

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

// With a number after it, if it is taken.
inline QString freeName(const QString& wanted, const QStringList& taken) {
    QString name = wanted;
    for (int copy = 2; taken.contains(name); ++copy)
        name = wanted + u' ' + QString::number(copy);
    return name;
}

// Adds those that come from elsewhere, with a number after a name that is taken. One that was here already,
// under its name with any number or none, is not added again. Returns the name that the last one has here.
inline QString merge(Database& database, const QString& game, const QMap<QString, QJsonObject>& arriving) {
    const auto stem = [](QString numbered) { return numbered.remove(QRegularExpression(R"(( \d+)+$)")); };
    const QMap<QString, QJsonObject> before = all(database, game);
    QStringList taken = before.keys();
    QString name;
    for (auto kit = arriving.begin(); kit != arriving.end(); ++kit) {
        QStringList twins = before.keys(*kit);
        twins.removeIf([&](const QString& twin) { return stem(twin) != stem(kit.key()); });
        name = twins.isEmpty() || twins.contains(kit.key()) ? kit.key() : twins.first();
        if (!twins.isEmpty())
            continue;
        name = freeName(name, taken);
        taken.append(name);
        save(database, game, name, *kit);
    }
    return name;
}

inline void remove(Database& database, const QString& game, const QString& name) {
    database.run("DELETE FROM kits WHERE game = ? AND name = ?", {game, name});
}

} // namespace croupier::kits
