#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

// One of a class's tables, at a glance.
struct TableCard {
    VIEW_TYPE(TableCard, tableCard);
    VIEW_FIELD(QString, gameId);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, stage);
    VIEW_FIELD(QString, prompt);
    // For each city: its name, its funds as the value, and its citizens as the detail.
    VIEW_FIELD(QList<croupier::Pick>, cities);
    VIEW_FIELD(QString, bankers);
    // What calls for the teacher: a council, a beggar, a silence.
    VIEW_FIELD(QList<QString>, signs);
};

// Its title, without its class's name.
QString tableName(const Header& header);
// `silence` is the milliseconds of play since its last entry.
TableCard cardOf(const Session& session, qint64 silence = 0, bool paused = false);

} // namespace croupier::cities
