#pragma once

#include "app/interfaces/game_roles.h"

#include <QUrl>

namespace croupier {

// A game, as the rest of the app knows it. Its folder's `gameModule()` returns one.
struct GameModule {
    const Rules& rules;
    const GameWords& words;
    const GameStory& story;
    const GameScreens& screens;
    const GameCorrections& corrections;
    const GameReports& reports;
    const GameSetup& setup;
    const phones::GameRoles& roles;
    const GameExtras& extras;
};

template <class Part>
const Part& theOnly() {
    static const Part part;
    return part;
}

// In the order of the registry.
const QList<const GameModule*>& gameModules();
const GameModule* findModule(const QString& game);
const GameModule& moduleOf(const Session& session);
const Rules* findRules(const QString& game);
// qml/<game>/<Game><part>.qml; empty if the game has none.
QUrl screenOf(const GameModule& game, const QString& part);
// The id of the game that a class is dealt for.
QString gameWithClasses();
// The one that can keep any game as just its result, in an entry of this kind.
inline constexpr auto resultEntry = "result";
const GameModule& gameWithResults();
// The game that its table was named after, or else its own name.
QString gameNameOf(const Session& session);
// Its title, or else that name.
QString titleOf(const Session& session);
Names namesOf(const Session& session);
// With the game's defaults for those that were never set.
QJsonObject preferencesOf(const Session& session);

} // namespace croupier
