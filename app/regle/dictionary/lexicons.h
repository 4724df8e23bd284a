#pragma once

#include "app/game/game_module.h"
#include "core/words/lexicon.h"

// The lexicons that this build embeds. Each is read when it is first wanted.
namespace croupier::regle {

// Their languages' codes; empty in a build without the word lists.
const QStringList& lexiconLanguages();
// In a browser, the words arrive a little after the start.
bool hasLexicon(const QString& language);
// Null without one.
const words::Lexicon* lexiconFor(const QString& language);

cli::Command wordsCommand();

} // namespace croupier::regle
