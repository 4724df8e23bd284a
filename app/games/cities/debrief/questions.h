#pragma once

#include "app/games/cities/debrief/sections.h"

// What the class is taught and asked, aloud and on paper.
namespace croupier::cities {

struct Question {
    // Numbered.
    QString text;
    // For the teacher.
    QString note;
};

// Without figures, as they can be asked of any game. The teacher's own come last.
QList<Question> questionsFor(const Figures* figures, const QStringList& own);
QStringList ownQuestions(Database& database);
void keepQuestion(Database& database, const QString& text, bool kept);

// What each colour pays there, and what such a tax is called.
QString taxLesson(const State& state, City city);
// Progressive, proportional and redistribution, with that game's cities as examples.
QStringList wordsFor(const State& state);
// It names nobody.
Document handoutOf(const QString& title, const Figures& figures, const QStringList& own);

} // namespace croupier::cities
