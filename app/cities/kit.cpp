#include "app/cities/kit.h"

#include <QFile>
#include <QJsonDocument>
#include <QLocale>

namespace croupier::cities {
namespace {

const QJsonObject& bilingualKit() {
    static const QJsonObject kit = [] {
        QFile file(":/data/cities/kit.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                              : QJsonObject();
    }();
    return kit;
}

QString currentOf(const QJsonObject& wordings) {
    return wordings[QLocale().name().left(2)].toString(wordings["en"].toString());
}

// Replaces each {"en": …, "fr": …} by what `pick` makes of it.
QJsonValue mapWordings(const QJsonValue& value, const std::function<QString(const QJsonObject&)>& pick) {
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(mapWordings(item, pick));
        return items;
    }
    QJsonObject object = value.toObject();
    if (object.contains("en"))
        return pick(object);
    for (QJsonValueRef field : object)
        field = mapWordings(field, pick);
    return value.isObject() ? object : value;
}

} // namespace

const QStringList& kitKeys() {
    static const QStringList keys{"city_funds", "salaries", "taxes", "policies"};
    return keys;
}

QJsonObject shippedKit() {
    return *checkedKit(mapWordings(bilingualKit(), currentOf).toObject());
}

Result<QJsonObject> checkedKit(const QJsonObject& kit) {
    const auto only = [](const QJsonObject& options) {
        QJsonObject part;
        for (const QString& key : kitKeys())
            part.insert(key, options[key]);
        return part;
    };
    const QJsonObject anybody = json::Object<Newcomer>::write({"?"});
    const Result<Opening> opening =
        rules().open({{"players", QJsonArray{anybody, anybody}}, {"options", only(kit)}});
    if (!opening)
        return opening.error();
    return only(opening->setup["options"].toObject());
}

QString inLanguage(const QString& text) {
    static const QHash<QString, QJsonObject> shipped = [] {
        QHash<QString, QJsonObject> all;
        mapWordings(bilingualKit(), [&](const QJsonObject& wordings) {
            for (const QJsonValue wording : wordings)
                all.insert(wording.toString(), wordings);
            return QString();
        });
        return all;
    }();
    return shipped.contains(text) ? currentOf(shipped[text]) : text;
}

} // namespace croupier::cities
