#pragma once

#include "app/games/rise/wording.h"
#include "app/ground/quick/slide.h"

// What a table of Rise shows. A family is named as in a record.
namespace croupier::rise {

struct BaseView {
    VIEW_TYPE(BaseView, baseView);
    VIEW_FIELD(QString, family);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(int, cards);
    // On any of the four.
    VIEW_FIELD(int, most);
    VIEW_FIELD(int, points);
    VIEW_FIELD(bool, leads);
};

struct ScoreView {
    VIEW_TYPE(ScoreView, scoreView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(int, score);
    VIEW_FIELD(int, roundPoints);
    VIEW_FIELD(QString, detail);
    // That they deal or open this round.
    VIEW_FIELD(QString, duties);
};

struct ScoreCell {
    VIEW_TYPE(ScoreCell, scoreCell);
    VIEW_FIELD(QString, text);
    // A contract's.
    VIEW_FIELD(QString, family);
};

// A line of the score sheet, with a cell for each player.
struct ScoreLine {
    VIEW_TYPE(ScoreLine, scoreLine);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QList<croupier::rise::ScoreCell>, cells);
};

struct RoundView {
    VIEW_TYPE(RoundView, roundView);
    VIEW_FIELD(croupier::rise::ScoreLine, total);
    VIEW_FIELD(QList<croupier::rise::ScoreLine>, parts);
};

struct RiseView {
    VIEW_TYPE(RiseView, riseView);
    PositionPtr position{};
    VIEW_FIELD(int, round);
    VIEW_FIELD(int, scoredRounds);
    // Whether the piles are shown; and whether they would be, had the table not lost track of them.
    VIEW_FIELD(bool, following);
    VIEW_FIELD(bool, lostTrack);
    VIEW_FIELD(int, cardsLeft);
    VIEW_FIELD(int, inPlay);
    VIEW_FIELD(int, longestTrick);
    VIEW_FIELD(QList<croupier::rise::BaseView>, bases);
    // As the players sit.
    VIEW_FIELD(QList<croupier::rise::ScoreView>, tiles);
    VIEW_FIELD(QString, dealing);
    VIEW_FIELD(QList<croupier::Slide>, slides);
    // The first and the last line of the score sheet.
    VIEW_FIELD(croupier::rise::ScoreLine, names);
    VIEW_FIELD(croupier::rise::ScoreLine, totals);

    [[nodiscard]] Q_INVOKABLE QList<croupier::rise::RoundView> rounds() const;
};

RiseView viewOf(const Moment& moment);
QString dutiesOf(const State& state, Seat seat);
bool followsPiles(const Moment& moment);
QList<BaseView> basesOf(const ByFamily& piles);

// The scored rounds with their titles, then the open one, which has no contracts.
QList<std::pair<QString, ScoredRound>> sheetRounds(const State& state);

} // namespace croupier::rise
