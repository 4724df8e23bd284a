#pragma once

#include "core/cities/game.h"

// A kit is the part of a game's options that stands for its box: cards, salaries, taxes and funds.
namespace croupier::cities {

const QStringList& kitKeys();
// The one that ships, in the current language, with every key written out.
QJsonObject shippedKit();
// As the rules understand it, with every key written out; or why it cannot be played.
Result<QJsonObject> checkedKit(const QJsonObject& kit);

// The shipped kit's wording follows the language of the moment. Other text is returned as it is.
QString inLanguage(const QString& text);

} // namespace croupier::cities
