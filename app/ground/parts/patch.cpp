#include "app/ground/parts/patch.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace croupier::phones {
namespace {

QJsonArray replacement(const QJsonValue& value) {
    return QJsonArray() << value;
}

QJsonObject patchOfFields(const QJsonObject& before, const QJsonObject& after) {
    QJsonObject patch;
    for (auto field = after.begin(); field != after.end(); ++field)
        patch.insert(field.key(), patchBetween(before[field.key()], *field));
    for (auto field = before.begin(); field != before.end(); ++field)
        if (!after.contains(field.key()))
            patch.insert(field.key(), QJsonArray());
    return patch;
}

QHash<QString, qsizetype> placesOfTexts(const QJsonArray& list) {
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; index < list.size(); ++index)
        if (list.at(index).isString())
            places.insert(list.at(index).toString(), index);
    return places;
}

QJsonObject patchOfItems(const QJsonArray& before, const QJsonArray& after) {
    const QHash<QString, qsizetype> places = placesOfTexts(before);
    QJsonObject patch;
    for (qsizetype index = 0; index < after.size(); ++index) {
        const QJsonValue item = after.at(index);
        const bool mayHaveMoved = item.isString() && item != before.at(index);
        const qsizetype was = mayHaveMoved ? places.value(item.toString(), -1) : -1;
        patch.insert(QString::number(index),
                     was < 0 ? patchBetween(before.at(index), item) : QJsonValue(was));
    }
    if (before.size() != after.size())
        patch.insert("length", replacement(after.size()));
    return patch;
}

} // namespace

QJsonValue patchBetween(const QJsonValue& before, const QJsonValue& after) {
    if (before == after)
        return QJsonValue::Undefined;
    if (before.isObject() && after.isObject())
        return patchOfFields(before.toObject(), after.toObject());
    if (before.isArray() && after.isArray())
        return patchOfItems(before.toArray(), after.toArray());
    return replacement(after);
}

} // namespace croupier::phones
