#pragma once

#include "app/game_module.h"
#include "core/words/lexicon.h"

// The lexicons that this build embeds. Each is read when it is first wanted.
namespace croupier::regle {

// Their languages' codes; empty in a build without the word lists.
const QStringList& lexiconLanguages();
// Null for any other code.
const words::Lexicon* lexiconFor(const QString& language);
// A title and a text for each.
QList<Fact> lexiconLicences();

cli::Command wordsCommand();

} // namespace croupier::regle
