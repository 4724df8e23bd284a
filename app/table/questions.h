#pragma once

#include "app/interfaces/game_module.h"

namespace croupier {

struct Question;

// What a correction has to ask the table, in the current language.
struct Query {
    VIEW_TYPE(Query, query);
    // Its rank among the correction's questions.
    VIEW_FIELD(int, key);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(bool, answered);
    // The value of each is what it does to the log: {entry, before, with?}.
    VIEW_FIELD(QList<croupier::Pick>, answers);
};

Query queryFor(const Session& session, const Question& question, int key);

} // namespace croupier
