#pragma once

#include "app/lists/name_list.h"
#include "core/values/word_set.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// For the screens that ask for a name.
class TypedNames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static QList<QString> among(const QString& text) { return lists::namesTyped(text); }
    // One of `known` that differs from this name only by accents, hyphens or spaces, unless the name is there
    // too.
    Q_INVOKABLE static QString lookalike(const QString& name, const QList<QString>& known) {
        const auto letters = [](const QString& text) {
            return folded(text).removeIf([](QChar mark) { return mark.isSpace() || mark.isPunct(); });
        };
        QString found;
        for (const QString& other : known) {
            if (nameKey(other) == nameKey(name))
                return {};
            if (found.isEmpty() && letters(other) == letters(name))
                found = other;
        }
        return found;
    }
};

} // namespace croupier
