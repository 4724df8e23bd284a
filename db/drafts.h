#pragma once

#include "db/database.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

// What has been begun at a table and is not yet an entry, by name. No export carries any of it.
namespace croupier::drafts {

inline QHash<QString, QStringList> of(Database& database, qint64 game) {
    QHash<QString, QStringList> all;
    for (const Row& row : database.run("SELECT name, texts FROM drafts WHERE game = ?", {game}))
        all.insert(row[0].toString(),
                   QJsonDocument::fromJson(row[1].toByteArray()).toVariant().toStringList());
    return all;
}

inline void save(Database& database, qint64 game, const QString& name, const QStringList& texts) {
    const QByteArray json = QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact);
    if (texts.isEmpty())
        database.run("DELETE FROM drafts WHERE game = ? AND name = ?", {game, name});
    else
        database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", {game, name, QString::fromUtf8(json)});
}

} // namespace croupier::drafts
