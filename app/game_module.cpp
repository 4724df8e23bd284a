#include "app/game_module.h"

#include "app/wording/formats.h"
#include "core/session/record.h"

#include <QFile>

namespace croupier {

QString Names::operator[](Seat seat) const {
    return wording::isolated(all.value(seat.index(), QString::number(seat.number)));
}

QString Names::list(const QList<Seat>& seats) const {
    QStringList picked;
    for (const Seat seat : seats)
        picked.append((*this)[seat]);
    return wording::list(picked);
}

const GameModule* findModule(const QString& game) {
    for (const GameModule* candidate : gameModules())
        if (candidate->rules().id() == game)
            return candidate;
    return nullptr;
}

const GameModule& moduleOf(const Session& session) {
    return *findModule(session.rules().id());
}

const Rules* findRules(const QString& game) {
    const GameModule* found = findModule(game);
    return found ? &found->rules() : nullptr;
}

QUrl screenOf(const GameModule& game, const QString& part) {
    const QString id = game.rules().id();
    const QString path =
        QString(":/qt/qml/Croupier/%1/%2%3%4.qml").arg(id, id.left(1).toUpper(), id.mid(1), part);
    return QFile::exists(path) ? QUrl("qrc" + path) : QUrl();
}

QJsonObject preferencesOf(const Session& session) {
    QVariantMap preferences = moduleOf(session).defaultPreferences().toVariantMap();
    preferences.insert(session.header().preferences.toVariantMap());
    return QJsonObject::fromVariantMap(preferences);
}

Names namesOf(const Session& session) {
    return {playerNames(session)};
}

} // namespace croupier
