#pragma once

#include "tests/slips/evening.h"

namespace croupier::testing {

// What is tapped instead of some of the true game's entries, by their numbers.
using WrongTaps = QMap<int, QList<QJsonObject>>;

inline const QStringList& slipKinds() {
    static const QStringList kinds{"player", "amount", "die",     "word",   "choice",
                                   "button", "missed", "doubled", "swapped"};
    return kinds;
}

inline QList<QJsonValue> misreadingsOfOne(const QJsonValue& value, const Shape& shape, const QString& kind,
                                          int players) {
    QList<QJsonValue> all;
    if (shape.kind == Shape::Kind::Seat ? kind == "player"
                                        : shape.kind == Shape::Kind::Choice && kind == "choice") {
        for (const QJsonValue choice : shape.choices)
            all.append(choice);
        for (int seat = 1; shape.kind == Shape::Kind::Seat && seat <= players; ++seat)
            all.append(seat);
    } else if (shape.kind == Shape::Kind::Number && kind == (shape.key == "die" ? "die" : "amount")) {
        const int number = value.toInt();
        all = kind == "die" ? QList<QJsonValue>{1, 2, 3, 4, 5, 6}
                            : QList<QJsonValue>{number - 1,  number + 1,  number + 3,
                                                number - 10, number * 10, number / 10};
    } else if (shape.kind == Shape::Kind::Text && kind == "word") {
        all = shape.key == "policy" ? QList<QJsonValue>{"welfare", "shelter", "park"}
                                    : QList<QJsonValue>{value.toString() + "s"};
    }
    return all;
}

// Every value that differs from this one by one slip of that kind.
inline QList<QJsonValue> misreadings(const QJsonValue& value, const Shape& shape, const QString& kind,
                                     int players) {
    QList<QJsonValue> all;
    if (value.isObject()) {
        for (const Shape& field : shape.children)
            for (const QJsonValue& other : misreadings(value[field.key], field, kind, players))
                all.append(with(value.toObject(), field.key, other));
    } else if (value.isArray()) {
        const QJsonArray items = value.toArray();
        for (qsizetype index = 0; index < items.size(); ++index) {
            for (const QJsonValue& other : misreadings(items[index], shape.children.front(), kind, players)) {
                QJsonArray changed = items;
                changed[index] = other;
                all.append(changed);
            }
            if (kind == "player" && index > 0 && !items[index].isObject() &&
                shape.children.front().kind != Shape::Kind::Seat) {
                QJsonArray changed = items;
                changed.insert(index - 1, changed.takeAt(index));
                all.append(changed);
            }
        }
    } else if (!value.isUndefined()) {
        all = misreadingsOfOne(value, shape, kind, players);
    }
    all.removeAll(value);
    return all;
}

// With the next bid but one or two, if it is of the same round: their bidders, or now and then their words.
inline WrongTaps swappedBids(const Session& truth, int step, QRandomGenerator& random) {
    const int later = step + random.bounded(1, 4);
    for (int number = step; number <= later; ++number)
        if (number > truth.size() || truth.entryJson(number).value("do") != "propose")
            return {};
    const QJsonObject one = truth.entryJson(step);
    const QJsonObject other = truth.entryJson(later);
    const QString key =
        one.contains("word") && other.contains("word") && oneIn(4, random) ? "word" : "player";
    if (one["player"] == other["player"])
        return {};
    return {{step, {with(one, key, other[key])}}, {later, {with(other, key, one[key])}}};
}

// Empty if that entry is not open to that kind of slip.
inline WrongTaps wrongTaps(const Session& truth, int step, const QString& kind, QRandomGenerator& random) {
    const QJsonObject entry = truth.entryJson(step);
    const QString id = entry["do"].toString();
    if (kind == "missed")
        return {{step, {}}};
    if (kind == "doubled") {
        const QJsonValue next = truth.positionAfter(step).json().value("turn");
        return {{step, {entry, id == "roll" ? with(entry, "player", next) : entry}}};
    }
    if (kind == "swapped")
        return swappedBids(truth, step, random);
    static const QMap<QString, QString> neighbours{{"fold", "call"},
                                                   {"call", "fold"},
                                                   {"salary", "tax"},
                                                   {"tax", "salary"},
                                                   {"counter_valid", "counter_invalid"},
                                                   {"counter_invalid", "counter_valid"}};
    if (kind == "button")
        return neighbours.contains(id) ? WrongTaps{{step, {with(entry, "do", neighbours[id])}}} : WrongTaps();
    const QList<QJsonValue> others = misreadings(entry, truth.rules().entryShapes().value(id), kind,
                                                 static_cast<int>(truth.positionAfter(step).scores().size()));
    return others.isEmpty() ? WrongTaps() : WrongTaps{{step, {oneOf(others, random).toObject()}}};
}

} // namespace croupier::testing
