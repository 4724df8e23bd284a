#include "core/session/marks.h"

#include "core/session/record.h"

#include <QCryptographicHash>

namespace croupier {
namespace {

QJsonValue withoutText(const QJsonValue& value) {
    static const QStringList texts{"name", "memo", "reason", "rule", "text", "picture", "unit", "levels"};
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(withoutText(item));
        return items;
    }
    if (!value.isObject())
        return value;
    const QJsonObject object = value.toObject();
    QJsonObject kept;
    for (auto field = object.begin(); field != object.end(); ++field)
        if (!texts.contains(field.key()))
            kept.insert(field.key(), withoutText(field.value()));
    return kept;
}

// Without the options that are at their defaults, so that a later release's new one changes no mark.
QJsonObject setupOf(const Header& header) {
    QJsonObject options = header.opening.setup["options"].toObject();
    const QJsonObject defaults = header.rules->defaultOptions();
    for (const QString& key : defaults.keys())
        if (options.value(key) == defaults[key])
            options.remove(key);
    return {{"game", header.rules->id()}, {"players", header.opening.setup["players"]}, {"options", options}};
}

} // namespace

QStringList marksOf(const Header& header, const QList<QJsonObject>& entries) {
    constexpr qsizetype markBytes = 8;
    QStringList marks;
    QByteArray digest;
    for (QJsonObject line : QList{setupOf(header)} + entries) {
        for (const char* key : {"at", "id", "seat"})
            line.remove(QLatin1String(key));
        digest = QCryptographicHash::hash(digest + jsonLine(withoutText(line).toObject()),
                                          QCryptographicHash::Sha1);
        marks.append(QString::fromLatin1(digest.left(markBytes).toHex()));
    }
    return marks;
}

} // namespace croupier
