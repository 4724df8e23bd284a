#pragma once

#include "app/games/cities/wording.h"
#include "app/ground/reports/document.h"

namespace croupier::cities {

// For the teacher of a class that has been dealt: the lesson's plan, the questions with their notes, the
// seating plan, role cards, and a closing sheet for each table that is not guided.
Document classPack(const QString& className, const QList<Session>& games, const QStringList& ownQuestions);

// With its citizens, and the figures that an earlier sheet carried over.
void printClosingSheet(Paper& paper, const Session& game);
void printBlankClosingSheet(Paper& paper, const Options& options);

} // namespace croupier::cities
