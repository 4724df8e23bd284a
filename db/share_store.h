#pragma once

#include "db/database.h"

#include <QJsonObject>
#include <QMap>

#include <optional>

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
// Its requests go with its token.
void revoke(Database& database, qint64 game, const QString& role);
// The role that each revoked token had. Only a phone that is still listened to can be told so.
QMap<QString, QString> revoked(Database& database, qint64 game);
// The next game is shared in its place. `roles` gives the new role of each old one, and the others are
// revoked.
void passOn(Database& database, qint64 from, qint64 to, const QMap<QString, QString>& roles);
// Whether a game that was shared lately holds the entry with that id.
bool hasEntry(Database& database, const QString& id);

// A correction that an official asks the host for.
struct Request {
    QString role;
    // The phone's name for it.
    QString id;
    QJsonObject entry;
    // The version of its target that it was made for.
    int version = 0;
};

// These numbers are stored. A request is overtaken if its target was changed in some other way.
enum class Answer { Waiting = 0, Accepted = 1, TurnedDown = 2, Overtaken = 3 };

void ask(Database& database, qint64 game, const Request& request);
// Oldest first.
QList<Request> waiting(Database& database, qint64 game);
// Only the answer is kept from then on, for a phone that has yet to hear it.
void answer(Database& database, qint64 game, const Request& request, Answer answer);
// None if it was never asked.
std::optional<Answer> answerTo(Database& database, qint64 game, const QString& role, const QString& id);

} // namespace croupier::shares
