#pragma once

#include "app/games/open/wording.h"

namespace croupier::open {

// A side, the bank or the pot.
struct HolderView {
    VIEW_TYPE(HolderView, holderView);
    // Its index among the accounts.
    VIEW_FIELD(int, account);
    // As an entry names it: a seat's number, "bank" or "pot".
    VIEW_FIELD(QVariant, value);
    // A side's first player; otherwise 0.
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, figure);
    VIEW_FIELD(QString, amount);
    // "Ana deals", "left".
    VIEW_FIELD(QString, remark);
    // 0 while nothing tells the sides apart.
    VIEW_FIELD(int, place);
    VIEW_FIELD(QString, placeName);
    VIEW_FIELD(bool, plays);
    VIEW_FIELD(bool, inDebt);
    // The part of its total that no round explains, if any.
    VIEW_FIELD(QString, besides);
    // Towards the target, from 0 to 1.
    VIEW_FIELD(double, progress);
};

// What a clock is timing: a player's turn, or a level.
struct StepView {
    VIEW_TYPE(StepView, stepView);
    VIEW_FIELD(int, key);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, caption);
};

struct SteppedClockView {
    VIEW_TYPE(SteppedClockView, steppedClockView);
    VIEW_FIELD(QString, id);
    // Otherwise it is the clock of levels.
    VIEW_FIELD(bool, turns);
    VIEW_FIELD(QList<croupier::open::StepView>, steps);
    VIEW_FIELD(QList<croupier::Pick>, choices);

    [[nodiscard]] Q_INVOKABLE croupier::open::StepView at(int key) const;
};

struct CategoryView {
    VIEW_TYPE(CategoryView, categoryView);
    VIEW_FIELD(QString, name);
    // Otherwise it is worked out from other rows.
    VIEW_FIELD(bool, typed);
    // One for each side.
    VIEW_FIELD(QList<QString>, cells);
};

struct OpenView {
    VIEW_TYPE(OpenView, openView);
    Moment moment{};
    VIEW_FIELD(QList<croupier::open::HolderView>, sides);
    // The bank, the pot, then the sides.
    VIEW_FIELD(QList<croupier::open::HolderView>, holders);
    VIEW_FIELD(int, rounds);
    VIEW_FIELD(bool, hasBesides);
    // The entry that gave the game as just its result; otherwise 0.
    VIEW_FIELD(int, resultEntry);
    // What the table is kept on: "sheet", "bank", "deal", "categories" or "stakes". The other, if any, is one
    // tap away.
    VIEW_FIELD(QString, scene);
    VIEW_FIELD(QString, otherScene);
    // It ends with a count of what those who are left have.
    VIEW_FIELD(bool, hasLastCount);
    VIEW_FIELD(QList<croupier::open::CategoryView>, categories);
    VIEW_FIELD(croupier::Grid, settlement);
    VIEW_FIELD(QList<croupier::open::SteppedClockView>, clocks);

    // One for each side. Rounds count from 1.
    [[nodiscard]] Q_INVOKABLE QList<QString> cellsOf(int round) const;
    [[nodiscard]] Q_INVOKABLE croupier::Chart chart() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::Section> statements(int firstAccount) const;
};

OpenView viewOf(const Moment& moment);
ScoredRound roundAt(const State& state, int round);

} // namespace croupier::open
