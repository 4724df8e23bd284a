#pragma once

#include "app/interfaces/game_module.h"
#include "core/cities/game.h"

#include <QCoreApplication>

namespace croupier::cities {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Cities)
};

inline const PositionOf<Game>& positionOf(const Position& position) {
    return PositionOf<Game>::from(position);
}
inline const State& stateOf(const Position& position) {
    return positionOf(position).state();
}

QString emsText(Ems ems);
QString percentText(double percent);
QString cityText(City city);
QString colourText(Colour colour);
// Empty for one who is at the table.
QString awayText(const Citizen& citizen);
// "Ana", "Equaland", "the bank".
QString accountText(Account account, const Names& names);
// As a heading: "Bank".
QString accountName(Account account, const Names& names);
// As a record writes it: "3", "A", "bank".
QString accountCode(Account account);
// Empty where the ledger does not know it.
QString balanceText(const State& state, Account account);
QString policyText(const Options& options, const QString& id);
// What the card says, or else what its effect is.
QString policyDetail(const Policy& policy);
// Its words, then what it has a player do.
QString squareText(const Square& square);
QString ratesText(const Brackets& brackets);
// "40% of 500".
QString assessmentText(const Assessment& assessment);
// "Salary", "Payment (dentist)".
QString purposeText(const Posting& posting, const Options& options);
// What a beggar's roll would bring in that city.
QString findText(const State& state, City city, int die);

QString sentenceFor(const PositionOf<Game>& position, const Names& names);
QString newsOf(const State& state, const Outcome& outcome, const Names& names);
// Empty if none is.
QString councilsDueText(const State& state);
QString promptFor(const State& state, const Names& names);
QString refusalText(const Refusal& refusal, const Names& names);
QString labelFor(const QString& key);
// How a table departs from the printed rules, and what it starts with.
QStringList setupNotesFor(const State& opening);
QList<Section> rulesSections(const QJsonObject& options);
Example workedExample();
// What a beggar's roll brings in any city; and the paragraph of the rules that lists all six.
QString findRule(int die);
QString beggarsDieText();

} // namespace croupier::cities
