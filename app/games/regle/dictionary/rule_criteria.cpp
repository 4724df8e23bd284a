#include "app/games/regle/dictionary/rule_criteria.h"

namespace croupier::regle {
namespace {

QJsonValue unless(bool absent, const QJsonValue& value) {
    return absent ? QJsonValue(QJsonValue::Undefined) : value;
}

} // namespace

bool RuleCriteria::has(const QString& name) const {
    return fields.contains(name) || fields["class"] == name || fields["gender"] == name;
}

QString RuleCriteria::caption(const QString& name) const {
    const auto shown = [this](const QString& key, const QString& sign = {}) {
        return fields.contains(key) ? sign + fields[key].toVariant().toString().toUpper() : QString();
    };
    const QString value =
        name == "length"
            ? wording::joined({shown(name), shown("min_length", "≥ "), shown("max_length", "≤ ")}, " ")
            : shown(name);
    return value.size() > 8 ? value.left(7) + "…" : value;
}

// A gender is a noun's or an adjective's.
RuleCriteria RuleCriteria::toggled(const QString& name) const {
    RuleCriteria next = *this;
    if (name == "f" || name == "m") {
        next.fields.insert("gender", unless(has(name), name));
        next.fields.insert("class", has("adjective") ? "adjective" : "noun");
    } else if (QStringList{"noun", "verb", "adjective", "adverb"}.contains(name)) {
        next.fields.insert("class", unless(has(name), name));
        if (!next.has("noun") && !next.has("adjective"))
            next.fields.remove("gender");
    } else {
        next.fields.insert(name, unless(has(name), true));
    }
    return next;
}

// A length is either exact or bounded.
RuleCriteria RuleCriteria::withNumber(const QString& name, int value) const {
    RuleCriteria next = *this;
    for (const QString other : {"length", "min_length", "max_length"})
        if (name.endsWith("length") && (name == "length" || other == "length"))
            next.fields.remove(other);
    next.fields.insert(name, unless(number(name) == value, value));
    return next;
}

RuleCriteria RuleCriteria::withLetters(const QString& name, const QString& text) const {
    constexpr int most = 20;
    RuleCriteria next = *this;
    if (text.size() <= most)
        next.fields.insert(name, unless(text.isEmpty(), text));
    return next;
}

} // namespace croupier::regle
