#pragma once

#include "app/interfaces/game_module.h"

#include <QRandomGenerator>
#include <QSize>

namespace croupier {

namespace testing {
class TestApp;
}

// A screen, reached from the home page of an app with an empty database.
struct Scene {
    QString name;
    std::function<void(testing::TestApp&)> reach;
};

// What the tests that are written once need from each game. It is in tests/games/<game>/specimen.cpp.
struct GameSpecimen {
    QString game;
    std::function<Session(QRandomGenerator&)> randomStart;
    // Entries are drawn from their shapes; this makes one more likely to be allowed, or leaves it be.
    std::function<void(QJsonObject& entry, const Position&, QRandomGenerator&)> steer;
    // What is wrong with a session's totals; empty if nothing is.
    std::function<QString(const Session&)> audit;
    // A realistic game, under way and finished, for the screens that all games share.
    std::function<Session(bool finished)> sample;
    QList<Scene> scenes;
};

const QList<const GameSpecimen*>& gameSpecimens();

// The shared screens, then each game's own.
QList<Scene> allScenes();
inline const QList<QSize>& screenSizes() {
    static const QList<QSize> sizes{{360, 640}, {640, 360}, {800, 1280}, {1280, 800}};
    return sizes;
}

// A lesson's scenes are seen on a projector too.
inline QList<QSize> sizesFor(const Scene& scene) {
    return screenSizes() + (scene.name.contains("lesson") ? QList<QSize>{{1024, 768}} : QList<QSize>());
}

// As long as a name is promised to fit.
inline constexpr auto longName = "Marie-Clémentine de La Fayette";

} // namespace croupier
