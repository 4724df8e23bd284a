#pragma once

#include "core/words/criteria.h"
#include "core/words/traits.h"

namespace croupier::regle {

// "feminine nouns of 6 letters that start with B and end in E".
QString sentenceOf(const words::Criteria& criteria);
// A built rule is worded afresh in the current language. Any other is as it was typed.
QString ruleText(const QString& typed, const words::CriteriaPtr& criteria);
// "feminine noun, adjective".
QString sensesText(words::Senses senses, words::Language language);

} // namespace croupier::regle
