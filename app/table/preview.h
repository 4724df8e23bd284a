#pragma once

#include "app/table/questions.h"

namespace croupier {

// One line of what a correction would change.
struct Difference {
    VIEW_TYPE(Difference, difference);
    VIEW_FIELD(QString, label);
    VIEW_FIELD(QString, before);
    VIEW_FIELD(QString, after);

    [[nodiscard]] QString text() const { return label + " · " + before + " → " + after; }
};

// What an entry or a correction would do to a game, in the current language.
struct Preview {
    // Why it cannot be entered, or not yet.
    Objection objection{};
    // If other entries have to change with the one that is corrected: all the changes.
    QList<Change> together{};
    // What to enter, if one entry is enough. With no answers given, it is empty for an amend or a retract
    // only if there is an objection.
    QJsonObject entry{};
    QList<Difference> differences{};
    // What to enter, all at once: the inserts that make room for missed moves come first.
    QList<QJsonObject> entries{};
    QList<Query> questions{};
    // What the differences alone would not make plain.
    QString note{};
};

// `entry` can also be {"do": "insert", before, with}, for a missed move. `answers` go with the questions, by
// their keys; -1 gives none.
Preview previewOf(const Session& session, const QJsonObject& entry, const QList<int>& answers = {});

} // namespace croupier
