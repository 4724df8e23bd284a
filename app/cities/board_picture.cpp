#include "app/cities/board_picture.h"

#include "app/cities/kit.h"
#include "app/wording/formats.h"
#include "core/cities/board.h"

#include <QTextBoundaryFinder>

namespace croupier::cities {
namespace {

QString firstLetters(const QString& name, int count) {
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    while (count-- > 0)
        letters.toNextBoundary();
    return name.left(letters.position());
}

// Marie and Martin are told apart by their seats.
QString initials(const Names& names, Seat seat) {
    const QString two = firstLetters(names.all.value(seat.index()), 2);
    const auto alike = std::count_if(names.all.begin(), names.all.end(),
                                     [&](const QString& name) { return firstLetters(name, 2) == two; });
    return alike > 1 ? firstLetters(two, 1) + QString::number(seat.number) : two;
}

QString plightOf(const Citizen& citizen) {
    if (citizen.beggar())
        return Tr::tr("owes %1").arg(wording::number(citizen.debt().value));
    return citizen.salary ? QString() : Tr::tr("no job");
}

QString figureOf(const Square& square) {
    const Ems amount = square.amount.value_or(Ems());
    if (square.does == Does::Bill || square.does == Does::Fee)
        return signedText(Ems() - amount);
    if (square.does == Does::Back)
        return Tr::tr("back %1").arg(*square.steps);
    return takesAnAmount(square.does) ? signedText(amount) : QString();
}

using Tone = SquarePicture::Tone;

Tone toneOf(Does does) {
    if (does == Does::Start || does == Does::Tax || does == Does::Change)
        return Tone::Landmark;
    if (does == Does::Bill || does == Does::Fee || does == Does::LoseJob || does == Does::Back)
        return Tone::Bad;
    return does == Does::Nothing ? Tone::Plain : Tone::Good;
}

} // namespace

BoardPicture boardPicture(const State& state, City city, const Names& names) {
    QList<SquarePicture> squares;
    for (int index = 0; index < state.options->track.size(); ++index) {
        const Square face = faceOf(state, city, index);
        squares.append({retranslated(face.name), squareText(face), figureOf(face),
                        coverOf(state, city, index) ? Tone::Card : toneOf(face.does)});
    }
    QList<PawnPicture> pawns;
    for (const Seat seat : state.options->guided ? citizensOf(state, city) : QList<Seat>())
        pawns.append(
            {.square = squareOf(state, seat),
             .initials = initials(names, seat),
             .name = names[seat],
             .cash = wording::withReason(wording::number(state.cash(seat).value), plightOf(state[seat])),
             .blue = state[seat].colour == Colour::Blue,
             .next = seat == state.turn.player});
    const QString passes =
        Tr::tr("Council: %1/%2 taxes")
            .arg(state[city].councilDue ? passesPerCouncil : state[city].taxPasses % passesPerCouncil)
            .arg(passesPerCouncil);
    return {cityText(city),
            state.options->guided ? emsText(state.funds(city)) + " · " + passes
                                  : ratesText(state.options->taxes[city]),
            squares, pawns};
}

} // namespace croupier::cities
