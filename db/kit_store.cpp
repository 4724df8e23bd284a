#include "db/kit_store.h"

#include "core/session/record.h"
#include "db/facts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace croupier::kits {
namespace {

struct Kept {
    QString id;
    QJsonObject kit;
};

QMap<QString, Kept> byName(Database& database, const QString& game) {
    QMap<QString, Kept> found;
    QList<std::pair<QString, Kept>> namesakes;
    for (const facts::Fact& fact : facts::about(database, facts::topic::kit, game)) {
        const QJsonDocument value = QJsonDocument::fromJson(fact.value.toUtf8());
        const QString name = value["name"].toString();
        const Kept kept{fact.detail, value["kit"].toObject()};
        if (found.contains(name))
            namesakes.append({name, kept});
        else if (!value.isNull())
            found.insert(name, kept);
    }
    for (const auto& [name, kept] : std::as_const(namesakes))
        found.insert(freeName(name, found.keys()), kept);
    return found;
}

void write(Database& database, const QString& game, const QString& name, const Kept& kept) {
    facts::set(database, {facts::topic::kit, game, kept.id, jsonLine({{"name", name}, {"kit", kept.kit}})});
}

QString stemOf(QString name) {
    static const QRegularExpression numbers(R"(( \d+)+$)");
    return name.remove(numbers);
}

} // namespace

QMap<QString, QJsonObject> all(Database& database, const QString& game) {
    const QMap<QString, Kept> kept = byName(database, game);
    QMap<QString, QJsonObject> found;
    for (auto each = kept.begin(); each != kept.end(); ++each)
        found.insert(each.key(), each->kit);
    return found;
}

void save(Database& database, const QString& game, const QString& name, const QJsonObject& kit) {
    write(database, game, name, {byName(database, game).value(name, {facts::randomId(), {}}).id, kit});
}

void remove(Database& database, const QString& game, const QString& name) {
    if (const QString id = byName(database, game).value(name).id; !id.isEmpty())
        facts::set(database, {facts::topic::kit, game, id});
}

QString freeName(const QString& wanted, const QStringList& taken) {
    QString name = wanted;
    for (int copy = 2; taken.contains(name); ++copy)
        name = wanted + u' ' + QString::number(copy);
    return name;
}

QString add(Database& database, const QString& game, const QString& name, const QJsonObject& kit) {
    const QMap<QString, QJsonObject> before = all(database, game);
    QStringList twins = before.keys(kit);
    twins.removeIf([&](const QString& twin) { return stemOf(twin) != stemOf(name); });
    if (!twins.isEmpty())
        return twins.contains(name) ? name : twins.first();
    // Two devices that import one file have one kit, unless it has been edited here since.
    const QString id = facts::idFrom(stemOf(name) + jsonLine(kit));
    const bool edited = !facts::valueOf(database, facts::topic::kit, game, id).isEmpty();
    QString free = freeName(name, before.keys());
    write(database, game, free, {edited ? facts::randomId() : id, kit});
    return free;
}

} // namespace croupier::kits
