#pragma once

#include "app/games/cities/kit.h"
#include "tests/support/script.h"

namespace croupier::testing {

// Seats are dealt as the app deals them: A blue, B red, A red, B blue, and round again. The cards are the
// shipped ones, at prices of the tests' own.
inline Session classOf(int citizens, const QString& options = {}) {
    QJsonArray players;
    for (const QString& name : people(citizens)) {
        const qsizetype place = players.size() % 4;
        players.append(QJsonObject{{"name", name},
                                   {"city", place % 2 == 0 ? "A" : "B"},
                                   {"colour", place % 3 == 0 ? "blue" : "red"}});
    }
    const QJsonObject prices = fields("welfare=300 shelter=120 recycling=100 park=81 clinic=220 buses=150");
    QJsonArray policies;
    for (const QJsonValue card : cities::shippedKit().value("policies").toArray()) {
        QJsonObject policy = card.toObject();
        policy["price"] = prices[card["id"].toString()].toInt(policy.value("price").toInt());
        policies.append(policy);
    }
    QJsonObject all = fields("city_funds=200 " + options);
    if (!all.contains("policies"))
        all.insert("policies", policies);
    return newSession("cities", players, all);
}

inline Session onOurBoard(int citizens, const QString& options) {
    const QJsonObject setup = classOf(citizens, options).header().opening.setup;
    QVariantMap all = setup["options"].toObject().toVariantMap();
    all.insert(cities::shippedKit().toVariantMap());
    all.insert("guided", true);
    return newSession("cities", setup["players"].toArray(), QJsonObject::fromVariantMap(all));
}

// The same, after opening rolls that seat 1 has won.
inline Session underWayOnOurBoard(int citizens, const QString& options = {}) {
    Session session = onOurBoard(citizens, options);
    for (int seat = 1; seat <= citizens; ++seat)
        play(session, QString("opening_roll %1 die=%2").arg(seat).arg(seat == 1 ? 6 : 1));
    return session;
}

inline Session playedCities(int citizens, const QString& script, const QString& options = {}) {
    Session session = classOf(citizens, options);
    play(session, script);
    return session;
}

} // namespace croupier::testing
