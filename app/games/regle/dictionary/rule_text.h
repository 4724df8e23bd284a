#pragma once

#include "core/regle/state.h"
#include "core/words/dictionary.h"

namespace croupier::regle {

// "feminine nouns of 6 letters that start with B and end in E".
QString sentenceOf(const words::Criteria& criteria);
QString sentenceOf(const words::Rule& rule, const words::Dictionary& dictionary);
// A built rule is worded afresh in the current language. Any other is as it was typed.
QString ruleText(const NotedRule& rule);
QString nameOf(const words::Category& category);
// "feminine noun, adjective".
QString sensesText(words::Senses senses, words::Language language);
QString sizeText(size_t size, bool open);
QString quotedList(QStringList items);
// A sentence about words that have that verdict.
QString fitText(words::Fit fit, const QStringList& judged);

} // namespace croupier::regle
