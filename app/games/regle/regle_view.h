#pragma once

#include "app/games/regle/dictionary/adviser.h"
#include "app/ground/quick/slide.h"

// What a table of Jeu de la Règle shows. It holds the players' secret rules, so a phone is sent only parts of
// it.
namespace croupier::regle {

struct SeriesView {
    VIEW_TYPE(SeriesView, seriesView);
    VIEW_FIELD(QString, word);
    VIEW_FIELD(QString, rule);
    VIEW_FIELD(QString, origin);
    VIEW_FIELD(bool, pilot);
    VIEW_FIELD(int, entry);
};

// An earlier winning rule, which no new word may fit.
struct ForbiddenView {
    VIEW_TYPE(ForbiddenView, forbiddenView);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(int, entry);
    // By the dictionary. If not, it is the croupier's to judge.
    VIEW_FIELD(bool, checked);
};

// The round that the latest entry has ended. Its seat is 0 if there is none.
struct WinView {
    VIEW_TYPE(WinView, winView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, headline);
    VIEW_FIELD(QString, word);
    VIEW_FIELD(int, chips);
};

// A contender's or a challenger's rule.
struct RuleView {
    VIEW_TYPE(RuleView, ruleView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, word);
    VIEW_FIELD(QString, text);
    // The entry that holds it; 0 until it is noted.
    VIEW_FIELD(int, entry);
    VIEW_FIELD(croupier::regle::RuleCriteria, criteria);
    VIEW_FIELD(croupier::regle::Remark, summary);
    VIEW_FIELD(QString, advice);
    // The words that it must not cover, and in a trial what else to keep in mind.
    VIEW_FIELD(QString, notes);
};

struct TileView {
    VIEW_TYPE(TileView, tileView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(int, chips);
    VIEW_FIELD(int, stake);
    VIEW_FIELD(QString, word);
    // The entry that holds the word; 0 without a bid.
    VIEW_FIELD(int, wordEntry);
    // That the word fits an earlier winning rule.
    VIEW_FIELD(QString, flag);
    // The dictionary lacks the word.
    VIEW_FIELD(bool, unlisted);
    VIEW_FIELD(QString, status);
    VIEW_FIELD(bool, leading);
    VIEW_FIELD(bool, out);
    // Only in a contest.
    VIEW_FIELD(croupier::regle::RuleView, rule);
};

// A contender's latest proposal, which the croupier may still be filling in.
struct BidView {
    VIEW_TYPE(BidView, bidView);
    VIEW_FIELD(int, entry);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, word);
    VIEW_FIELD(int, stake);
    VIEW_FIELD(int, lowest);
    VIEW_FIELD(int, most);
};

struct RegleView {
    VIEW_TYPE(RegleView, regleView);
    VIEW_FIELD(QString, phase);
    VIEW_FIELD(int, pot);
    VIEW_FIELD(QList<croupier::regle::SeriesView>, series);
    // Its words in one line, always from the pilot.
    VIEW_FIELD(QString, seriesLine);
    VIEW_FIELD(QString, winningRules);
    // The latest first.
    VIEW_FIELD(QList<croupier::regle::ForbiddenView>, forbidden);
    VIEW_FIELD(croupier::regle::WinView, win);
    // As the players sit.
    VIEW_FIELD(QList<croupier::regle::TileView>, tiles);
    // Those of all the tiles.
    VIEW_FIELD(QString, flags);
    QList<BidView> bids{};
    // In betting and the showdown: who has proposed, and the others.
    VIEW_FIELD(QList<croupier::regle::TileView>, contest);
    VIEW_FIELD(QList<croupier::regle::TileView>, bench);
    VIEW_FIELD(bool, hasCheckedRules);
    // In a showdown, whose rule is to be noted next; 0 for nobody's.
    VIEW_FIELD(int, nextToState);
    // In a battle or a counter-banco: the rule, and the entry that holds its word.
    VIEW_FIELD(croupier::regle::RuleView, trial);
    VIEW_FIELD(int, trialEntry);
    VIEW_FIELD(QString, bancoCaller);
    VIEW_FIELD(QList<croupier::Slide>, slides);
    VIEW_FIELD(croupier::regle::Adviser, adviser);

    // The tiles of one side of the table, from the left or from the top. The second runs against the clock.
    Q_PROPERTY(QList<croupier::regle::TileView> firstSide READ firstSide CONSTANT)
    Q_PROPERTY(QList<croupier::regle::TileView> secondSide READ secondSide CONSTANT)
    [[nodiscard]] QList<TileView> firstSide() const { return side(false); }
    [[nodiscard]] QList<TileView> secondSide() const { return side(true); }
    [[nodiscard]] QList<TileView> side(bool second) const;
    // That one, or else the latest. Its entry is 0 if there is none; and likewise below.
    [[nodiscard]] Q_INVOKABLE croupier::regle::BidView bid(int entry) const;
    [[nodiscard]] Q_INVOKABLE croupier::regle::BidView wordlessBidAfter(int entry) const;
};

RegleView viewOf(const Moment& moment);

} // namespace croupier::regle
