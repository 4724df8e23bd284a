#include "app/interfaces/game_module.h"

#include "core/session/record.h"

#include <QFile>

namespace croupier {

const GameModule* findModule(const QString& game) {
    for (const GameModule* candidate : gameModules())
        if (candidate->rules.id() == game)
            return candidate;
    return nullptr;
}

const GameModule& moduleOf(const Session& session) {
    return *findModule(session.rules().id());
}

const Rules* findRules(const QString& game) {
    const GameModule* found = findModule(game);
    return found ? &found->rules : nullptr;
}

QUrl screenOf(const GameModule& game, const QString& part) {
    const QString id = game.rules.id();
    const QString path =
        QString(":/qt/qml/Croupier/%1/%2%3%4.qml").arg(id, id.left(1).toUpper(), id.mid(1), part);
    return QFile::exists(path) ? QUrl("qrc" + path) : QUrl();
}

QString gameWithClasses() {
    for (const GameModule* game : gameModules())
        if (game->setup.gathering())
            return game->rules.id();
    return {};
}

const GameModule& gameWithResults() {
    return **std::ranges::find_if(gameModules(), [](const GameModule* game) {
        return game->rules.entryShapes().contains(resultEntry);
    });
}

QJsonObject preferencesOf(const Session& session) {
    QVariantMap preferences = moduleOf(session).setup.defaultPreferences().toVariantMap();
    preferences.insert(session.header().preferences.toVariantMap());
    return QJsonObject::fromVariantMap(preferences);
}

QString gameNameOf(const Session& session) {
    const QString subject = subjectOf(session.header());
    return subject.isEmpty() ? moduleOf(session).words.name() : subject;
}

QString titleOf(const Session& session) {
    return session.header().title.isEmpty() ? gameNameOf(session) : session.header().title;
}

Names namesOf(const Session& session) {
    return {playerNames(session)};
}

} // namespace croupier
