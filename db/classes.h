#pragma once

#include "core/session/header.h"
#include "db/database.h"

// A class is a list of pupils, and the tables that it has been dealt into.
namespace croupier::classes {

struct SchoolClass {
    QString id{};
    QString game{};
    QString name{};
};

// The tables that were dealt together. Those in the bin are left out.
struct Deal {
    SchoolClass schoolClass{};
    qint64 dealt = 0;
    // Their ids, in order. Of a table that was made two games, the one that has gone further.
    QStringList tables{};
};

// In order of name.
QList<SchoolClass> all(Database& database);
// Its id is empty if there is none.
SchoolClass find(Database& database, const QString& id);
// Returns its id. A name that is taken gets a number.
QString create(Database& database, const QString& game, const QString& name, const QStringList& pupils);
void rename(Database& database, const QString& id, const QString& name);
// Its tables go to the bin.
void remove(Database& database, const QString& id);

// In order of name.
QList<Participant> pupils(Database& database, const QString& id);
void enlist(Database& database, const QString& id, const QString& name);
void unlist(Database& database, const QString& pupilId);

// Of every class, newest first.
QList<Deal> deals(Database& database);
// Without a time, the latest. It has no table if there is none.
Deal dealOf(Database& database, const QString& id, std::optional<qint64> dealt = {});

} // namespace croupier::classes
