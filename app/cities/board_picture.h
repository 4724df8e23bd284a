#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

struct SquarePicture {
    enum class Tone { Landmark, Bad, Good, Card, Plain };

    QString name{};
    QString text{};
    QString figure{};
    Tone tone = Tone::Plain;

    bool operator==(const SquarePicture&) const = default;
};

struct PawnPicture {
    int square = 0;
    QString initials{};
    QString name{};
    QString cash{};
    bool blue = false;
    bool next = false;

    bool operator==(const PawnPicture&) const = default;
};

// One city's board, with its cards; in a guided game, with its pawns and funds too.
struct BoardPicture {
    VIEW_TYPE(BoardPicture, boardPicture);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, subtitle);
    QList<SquarePicture> squares{};
    QList<PawnPicture> pawns{};

    [[nodiscard]] Q_INVOKABLE QString textOf(int square) const { return squares.value(square).text; }
};

BoardPicture boardPicture(const State& state, City city, const Names& names);

} // namespace croupier::cities
