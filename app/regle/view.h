#pragma once

#include "app/regle/wording.h"

namespace croupier::regle {

// What the table shows. Whether a button is live, and the amount on it, come from the rules.
QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, const QString& wordLanguage);

// Advice on a rule ({rule, word}) or on a battle word ({battleWord}) that is being typed.
QString adviceOn(const State& state, const QJsonObject& question);

} // namespace croupier::regle
