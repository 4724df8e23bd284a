#include "app/games/cities/board/board_picture.h"

#include "app/games/cities/kit.h"
#include "app/games/cities/pictures.h"
#include "app/ground/wording/formats.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

QString plightOf(const Citizen& citizen) {
    if (citizen.beggar())
        return Tr::tr("owes %1").arg(wording::number(citizen.debt().value));
    return citizen.salary ? QString() : Tr::tr("no job");
}

QString figureOf(const Square& square) {
    const Ems amount = square.amount.value_or(Ems());
    if (square.does == Does::Bill || square.does == Does::Fee)
        return wording::withSign(Ems() - amount);
    if (square.does == Does::Back)
        return Tr::tr("back %1").arg(*square.steps);
    return takesAnAmount(square.does) ? wording::withSign(amount) : QString();
}

using Tone = SquarePicture::Tone;

Tone toneOf(Does does) {
    if (does == Does::Start || does == Does::Tax || does == Does::Change)
        return Tone::Landmark;
    if (does == Does::Bill || does == Does::Fee || does == Does::LoseJob || does == Does::Back)
        return Tone::Bad;
    return does == Does::Nothing ? Tone::Plain : Tone::Good;
}

SquarePicture squarePicture(const State& state, City city, int index) {
    const Square face = faceOf(state, city, index);
    SquarePicture square{retranslated(face.name), squareText(face), figureOf(face),
                         drawingOf(pictureOf(face)), toneOf(face.does)};
    if (face.does == Does::Tax) {
        const Brackets& rates = state.taxes[city];
        square.text = wording::joined({square.text, ratesText(rates)}, " ");
        // A small square breaks it after the stroke.
        square.figure =
            (rates.percent == rates.upperPercent ? QString() : QString::number(rates.percent) + "/\u200b") +
            percentText(rates.upperPercent);
    }
    if (const Policy* card = coverOf(state, city, index)) {
        square.drawing = drawingOf(pictureOf(*card));
        square.tone = Tone::Card;
        square.covered = retranslated(trackOf(*state.options, city)[index].name);
    }
    return square;
}

} // namespace

BoardPicture boardPicture(const State& state, City city, const Names& names, const Outcome& latest) {
    BoardPicture board{.city = city, .title = cityText(city), .subtitle = ratesText(state.taxes[city])};
    for (int index = 0; index < state.options->track.size(); ++index)
        board.squares.append(squarePicture(state, city, index));
    if (!state.options->guided)
        return board;
    board.funds = emsText(state.funds(city));
    board.subtitle =
        Tr::tr("Council: %1/%2 passes")
            .arg(state[city].councilDue ? passesNeeded(*state.options) : passesSoFar(state, city))
            .arg(passesNeeded(*state.options));
    const Turn& turn = state.turn;
    for (const Seat seat : citizensOf(state, city)) {
        board.pawns.append({.seat = seat.number,
                            .blue = state[seat].colour == Colour::Blue,
                            .square = squareOf(state, seat),
                            .name = names[seat],
                            .cash = wording::number(state.cash(seat).value),
                            .plight = plightOf(state[seat]),
                            .beggar = state[seat].beggar(),
                            .next = seat == turn.player});
        if (seat != turn.lastMover)
            continue;
        // Whoever was sent back has left the square that is read.
        if (const QList<int>& trail = turn.thrown->outcome.trail; turn.landed && !trail.isEmpty())
            board.landed =
                trail.value(trail.size() - 1 - (turn.landed->does == Does::Back ? *turn.landed->steps : 0));
        if (latest.trail.size() > 1) {
            board.walker = board.pawns.last();
            board.trail = latest.trail;
        }
    }
    return board;
}

SquarePicture cardPicture(const Policy& card) {
    return {retranslated(card.name),
            wording::joined(
                {policyDetail(card), wording::labelled(Tr::tr("Price"), emsText(card.price)) + u'.'}, " "),
            figureOf(card.instruction()), drawingOf(pictureOf(card)), Tone::Card};
}

} // namespace croupier::cities
