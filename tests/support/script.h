#pragma once

#include "app/interfaces/game_module.h"
#include "core/session/record.h"

// Games written briefly: `pilot word=chat; propose player=1 stake=2 word="chien de mer"`.
// A value is JSON if it parses as such, with ' for ", and text otherwise. A bare number is the player.
namespace croupier::testing {

QJsonObject fields(const QString& text);
QJsonObject entry(const QString& text);
QList<QJsonObject> entries(const QString& script);

// Ana, Bo, Chloé, Dédé and so on, up to twenty.
QStringList people(int count);
QJsonArray asPlayers(const QStringList& names);

// These throw if anything is refused, which fails the test.
Session newSession(const QString& game, const QJsonArray& players, const QString& options = {});
Session newSession(const QString& game, const QJsonArray& players, const QJsonObject& options);
void play(Session& session, const QString& script);
Session played(const QString& game, int players, const QString& script, const QString& options = {});

// Checks that the entry is refused for that reason, and that nothing changed.
template <class Reason>
bool refuses(Session& session, const QString& text, Reason reason) {
    const auto before = std::pair(replayJson(session), session.size());
    const Objection objection = session.append(entry(text));
    return objection && objection->is(reason) && before == std::pair(replayJson(session), session.size());
}

// One field of the report, or of each of its players, as compact JSON: "[19,21]".
QString reported(const Session& session, const QString& key);
QString reportedByPlayer(const Session& session, const QString& key);

// The path of the first value of `expected` that `actual` lacks; empty if it has them all.
QString firstDifference(const QJsonValue& expected, const QJsonValue& actual, const QString& path = "$");

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace croupier::testing
