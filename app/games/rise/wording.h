#pragma once

#include "app/interfaces/game_module.h"
#include "core/rise/game.h"

#include <QCoreApplication>

namespace croupier::rise {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Rise)
};

inline const PositionOf<Game>& positionOf(const Position& position) {
    return PositionOf<Game>::from(position);
}
inline const State& stateOf(const Position& position) {
    return positionOf(position).state();
}

QString pointsText(Points points);
QString cardsText(int cards);
QString familyText(Family family);
// "Spades 12, Hearts 9, …".
QString byFamilyText(const ByFamily& values);

QString sentenceFor(const PositionOf<Game>& position, const Names& names);
QString refusalText(const Refusal& refusal);
QString labelFor(const QString& key);
QStringList dealingNotes(const State& state);
QList<Section> reportOf(const State& state, const Names& names);
QList<Section> rulesSections(const QJsonObject& options);
Example workedExample();

} // namespace croupier::rise
