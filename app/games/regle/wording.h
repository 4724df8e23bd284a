#pragma once

#include "app/interfaces/game_module.h"
#include "core/regle/advice.h"
#include "core/regle/game.h"

#include <QCoreApplication>

namespace croupier::regle {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Regle)
};

inline const PositionOf<Game>& positionOf(const Position& position) {
    return PositionOf<Game>::from(position);
}
inline const State& stateOf(const Position& position) {
    return positionOf(position).state();
}

// All the chips of a table fit.
inline int countOf(Chips chips) {
    return static_cast<int>(chips.value);
}
QString chipsText(Chips chips);
// A word that has not been typed yet shows as an ellipsis.
QString shownWord(const QString& word);
QString phaseText(Phase phase);

QString sentenceFor(const PositionOf<Game>& position, const Names& names);
QString newsOf(const Outcome& outcome, const Names& names);
QString refusalText(const Refusal& refusal, const Names& names);
QString adviceText(const QList<Advice>& advice);
QString promptFor(const State& state, const Names& names);
QString labelFor(const QString& key);
QList<Section> reportOf(const Session& session);
QList<Section> rulesSections(const QJsonObject& options);
Example workedExample();

} // namespace croupier::regle
