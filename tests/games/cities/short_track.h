#pragma once

#include "tests/games/cities/games.h"

// Guided play on twelve squares, one of each kind. 1 is blue and 3 red in Equaland; 4 is blue and 2 red in
// Egoland. Each city has 200.
namespace croupier::testing::short_track {

inline QString track() {
    QStringList squares;
    for (const char* does : {"'start'", "'bill','amount':40", "'windfall','amount':30", "'tax'", "'nothing'",
                             "'back','steps':3", "'change'", "'lose_job'", "'bill','amount':150", "'new_job'",
                             "'grant','amount':250", "'fee','amount':20"})
        squares.append(QString("{'name':'s%1','does':%2}").arg(squares.size() + 1).arg(does));
    return " track=[" + squares.join(u',') + "] ";
}

// Only these seats stay, so that a test can follow one or two pawns. The first of them starts.
inline Session table(const QList<int>& seats, const QString& options = {}) {
    Session session = classOf(4, "guided=true" + track() + options);
    for (int seat = 1; seat <= 4; ++seat)
        play(session, QString(seats.contains(seat) ? "" : "leave %1").replace("%1", QString::number(seat)));
    for (const int seat : seats)
        play(session, QString("opening_roll %1 die=%2").arg(seat).arg(seat == seats.first() ? 6 : 1));
    return session;
}

inline void roll(Session& session, const QList<int>& dice) {
    for (const int die : dice)
        play(session, "roll " + reported(session, "turn") + QString(" die=%1").arg(die));
}

inline QString at(const Session& session, int seat) {
    const QJsonValue player = replayJson(session).value("players")[seat - 1];
    return QString("square %1, cash %2").arg(player["square"].toInt()).arg(player["cash"].toInt());
}

} // namespace croupier::testing::short_track
