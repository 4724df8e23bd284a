#pragma once

#include "core/values/units.h"

#include <QJsonArray>
#include <QStringList>

#include <vector>

namespace croupier {

// What a JSON value may hold. The app draws its set-up and correction forms from these.
struct Shape {
    enum class Kind { Number, Text, Flag, Choice, Seat, List, Object };

    Kind kind = Kind::Object;
    qint64 min = 0;
    qint64 max = 0;
    int step = 1;
    // For a choice, its values; for a seat, the names that are accepted in place of a number.
    QJsonArray choices{};
    // An object's fields, or a list's one kind of item.
    std::vector<Shape> children{};
    QString key{};
    bool optional = false;
    bool nullable = false;
    // A list with one item for each seat.
    bool bySeat = false;
    // What to show for each choice, where the game's labels do not have it.
    QStringList choiceLabels{};
    // For a list or a choice that goes by teams: the seats that each item stands for.
    QList<QList<Seat>> owners{};
    // A number that may have two.
    bool decimals = false;
};

} // namespace croupier
