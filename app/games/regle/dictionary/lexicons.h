#pragma once

#include "app/interfaces/game_module.h"
#include "core/words/referee.h"

// The lexicons that this build embeds. Each is read when it is first wanted.
namespace croupier::regle {

// Their languages' codes; empty in a build without the word lists.
const QStringList& lexiconLanguages();
// In a browser, the words arrive a little after the start.
bool hasLexicon(const QString& language);
// Null without one.
const words::Dictionary* dictionaryFor(const QString& language);
// The language must have one. A lesson is a language, a category and a word, with a space after the first
// two.
words::Referee refereeFor(const QString& language, const QStringList& lessons = {});

cli::Command wordsCommand();
cli::Command ruleCommand();

} // namespace croupier::regle
