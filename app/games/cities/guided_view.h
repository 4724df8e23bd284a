#pragma once

#include "app/games/cities/board/board_picture.h"
#include "app/ground/quick/pick.h"

namespace croupier::cities {

// What one face of a beggar's die brings.
struct FindView {
    VIEW_TYPE(FindView, findView);
    VIEW_FIELD(QString, story);
    VIEW_FIELD(QString, amount);
    VIEW_FIELD(QString, drawing);
};

// The boards, and what is to be read aloud. It is empty unless the game is guided.
struct GuidedView {
    VIEW_TYPE(GuidedView, guidedView);
    VIEW_FIELD(QList<croupier::cities::BoardPicture>, boards);
    // The index of the board on which the latest move was made.
    VIEW_FIELD(int, watchedCity);
    // The latest roll, and the same in words; 0 before the first.
    VIEW_FIELD(int, die);
    QString thrown{};
    // Of the square, or of what a beggar found.
    VIEW_FIELD(QString, drawing);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(QString, result);
    // The text only tells the croupier where to tap.
    bool onlyAHint = false;
    // What each face would bring, when a beggar is next: in one sentence, and face by face.
    QString beggarsDie{};
    VIEW_FIELD(QList<croupier::cities::FindView>, finds);

    // The same, reading a square that was tapped.
    [[nodiscard]] Q_INVOKABLE croupier::cities::GuidedView about(int city, int square) const;
};

GuidedView guidedView(const State& state, const Names& names, const Outcome& latest = {});
// Whose roll the table waits for.
Seat roller(const State& state);
// Empty while the ledger's own prompt says more.
QString guidedPrompt(const State& state, const Names& names);
// What a move posted, and what its landing did.
QString journeyText(const State& state, const Outcome& outcome, Seat player);
// Who pays what a beggar has found, and whether that ends their debt.
QString afterAFind(const State& state, const Outcome& outcome, const Names& names, Seat beggar);

} // namespace croupier::cities
