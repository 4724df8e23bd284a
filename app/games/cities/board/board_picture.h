#pragma once

#include "app/games/cities/wording.h"

namespace croupier::cities {

struct SquarePicture {
    enum class Tone { Landmark, Bad, Good, Card, Plain };

    QString name{};
    QString text{};
    QString figure{};
    QString drawing{};
    Tone tone = Tone::Plain;
    // The name of the square under a card.
    QString covered{};

    bool operator==(const SquarePicture&) const = default;
};

struct PawnPicture {
    VIEW_TYPE(PawnPicture, pawnPicture);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(bool, blue);
    int square = 0;
    QString name{};
    QString cash{};
    // A debt, or the lack of a job.
    QString plight{};
    bool beggar = false;
    bool next = false;
};

// One city's board, with its cards; in a guided game, with its pawns and funds too.
struct BoardPicture {
    VIEW_TYPE(BoardPicture, boardPicture);
    City city{};
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, subtitle);
    VIEW_FIELD(QString, funds);
    QList<SquarePicture> squares{};
    QList<PawnPicture> pawns{};
    // The square to be read aloud, if there is one.
    int landed = -1;
    // The pawn that the latest entry moved here, and the squares that it stood on, in order.
    VIEW_FIELD(croupier::cities::PawnPicture, walker);
    QList<int> trail{};

    [[nodiscard]] Q_INVOKABLE QString nameOf(int square) const { return squares.value(square).name; }
    [[nodiscard]] Q_INVOKABLE QString textOf(int square) const { return squares.value(square).text; }
};

BoardPicture boardPicture(const State& state, City city, const Names& names, const Outcome& latest = {});
// As it is printed. Like a square, its large figure is what a landing brings or costs.
SquarePicture cardPicture(const Policy& card);

} // namespace croupier::cities
