#pragma once

#include "app/game/game_module.h"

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
    Objection objection{};
    // For a refused correction: the changes that would be allowed as one, if there are such.
    QList<Change> together{};
    // What to enter, and what would come of it. Empty if nothing can be.
    QJsonObject entry{};
    QList<Difference> differences{};
};

Preview previewOf(const Session& session, const QJsonObject& entry);

} // namespace croupier
