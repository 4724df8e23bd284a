#pragma once

#include "app/interfaces/game_module.h"
#include "core/open/game.h"

#include <QCoreApplication>

namespace croupier::open {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Open)
};

inline const PositionOf<Game>& positionOf(const Position& position) {
    return PositionOf<Game>::from(position);
}
inline const State& stateOf(const Position& position) {
    return positionOf(position).state();
}

inline GameMove moveAt(const Session& session, int entry) {
    return std::any_cast<GameMove>(session.currentMove(entry));
}

// With the table's unit.
QString amountText(Points points, const Options& options);
// "+25 €".
QString gainText(Points points, const Options& options);
// A tournament's fees and prizes, which are not in its unit.
QString moneyText(Points money, const Options& options);
// A side's score; or while that says nothing, what does: "in for 40 €".
QString standingText(const State& state, int side);
// The part of its score that no round or category explains, if any.
QString besidesText(const State& state, int side);
// "Ana", "Ana and Chloé".
QString sideText(const Side& side, const Names& names);
// A side, "Bank" or "Pot".
QString accountText(Account account, const State& state, const Names& names);
// "No. 2"; empty for 0.
QString placeText(int place);
// Its label, or "Level 3".
QString levelText(const Options& options, int level);
// "First to 1,000", "The lowest score wins". One sentence each.
QStringList termsOf(const Options& options);

// "made by 8".
QString outcomeText(const TarotCount& count);
QString verdictText(BeloteCount::Verdict verdict);
QString heldOverText(const BeloteCount& count);

QString sentenceFor(const PositionOf<Game>& position, const Names& names);
QString refusalText(const Refusal& refusal, const Names& names);
QString labelFor(const QString& key);
QList<Section> rulesSections(const QJsonObject& options);
Example workedExample();

} // namespace croupier::open
