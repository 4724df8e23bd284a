#pragma once

#include "core/session/rules_of.h"
#include "tests/support/script.h"

#include <QRandomGenerator>

namespace croupier::testing {

template <class Game>
const typename Game::State& stateAt(const Position& position) {
    return PositionOf<Game>::from(position).state();
}

template <class Item>
Item oneOf(const QList<Item>& items, QRandomGenerator& random) {
    return items.at(random.bounded(static_cast<int>(items.size())));
}

inline bool oneIn(int chances, QRandomGenerator& random) {
    return random.bounded(chances) == 0;
}

inline bool attempt(Session& session, const QString& text) {
    return !session.append(entry(text));
}

inline QJsonObject with(QJsonObject entry, const QString& key, const QJsonValue& value) {
    entry.insert(key, value);
    return entry;
}

// A table that has made one wrong tap, and does not know it yet. What happens there is the true game.
struct Evening {
    // Something that happened, and that the screen did not offer.
    struct Untapped {
        QJsonObject entry;
        // The number of the next entry in the log.
        int before = 0;
        int step = 0;
    };

    const Session& truth;
    QRandomGenerator& random;
    Session logged;
    // The entry of the true game that is happening.
    int step = 0;
    // By the log's numbers: the true entry that each stands for. None for one that only the screen asked for.
    QMap<int, int> steps{};
    QList<Untapped> untapped{};
    // "missed", "doubled" and so on, and the true entry that it befell.
    QString slip{};
    int slipStep = 0;

    [[nodiscard]] QJsonObject happening() const { return truth.entryJson(step); }
    [[nodiscard]] const Position& trueBefore() const { return truth.positionBeforeMove(step); }
    [[nodiscard]] const Position& trueAfter() const { return truth.positionAfter(step); }

    bool tap(const QJsonObject& entry) {
        if (logged.append(entry))
            return false;
        steps.insert(logged.size(), step);
        return true;
    }
    bool humour(const QString& text) { return attempt(logged, text); }
    bool leaveOut() {
        untapped.append({happening(), logged.size() + 1, step});
        return true;
    }
};

// How one way of playing is simulated.
struct Pastime {
    QString name;
    std::function<Session(QRandomGenerator&)> trueGame;
    // Enters what is happening as well as the screen allows. False if the table has to notice its mistake.
    std::function<bool(Evening&)> carryOn;
    // The true game is over; the screen may say otherwise.
    std::function<void(Evening&)> playOn = [](Evening&) {};
    // An entry of the true game as the table would put it when asked, where that is another entry.
    std::function<QJsonObject(const Session& truth, int step)> gist = [](const Session& truth, int step) {
        return truth.entryJson(step);
    };
};

} // namespace croupier::testing
