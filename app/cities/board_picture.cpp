#include "app/cities/board_painter.h"

#include "app/cities/kit.h"
#include "app/wording/formats.h"
#include "core/cities/board.h"

#include <QTextBoundaryFinder>

namespace croupier::cities {
namespace {

QString initials(const QString& name) {
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    letters.toNextBoundary();
    return name.left(letters.toNextBoundary());
}

QString figureOf(const Square& square) {
    const Ems amount = square.amount.value_or(Ems());
    if (square.does == Does::Bill || square.does == Does::Fee)
        return signedText(Ems() - amount);
    if (square.does == Does::Back)
        return "← " + QString::number(*square.steps);
    return takesAnAmount(square.does) ? signedText(amount) : QString();
}

QString toneOf(Does does) {
    if (does == Does::Start || does == Does::Tax || does == Does::Change)
        return "landmark";
    if (does == Does::Bill || does == Does::Fee || does == Does::LoseJob || does == Does::Back)
        return "bad";
    return does == Does::Nothing ? "plain" : "good";
}

} // namespace

QJsonObject boardPicture(const State& state, City city, const Names& names) {
    QJsonArray squares;
    for (int index = 0; index < state.options->track.size(); ++index) {
        const Square face = faceOf(state, city, index);
        const bool covered = coverOf(state, city, index);
        squares.append(QJsonObject{{"name", inLanguage(face.name)},
                                   {"text", squareText(face)},
                                   {"figure", figureOf(face)},
                                   {"tone", covered ? "card" : toneOf(face.does)},
                                   {"covered", covered},
                                   {"essential", face.does == Does::Start || face.does == Does::Tax}});
    }
    QJsonArray pawns;
    for (const Seat seat : state.options->guided ? citizensOf(state, city) : QList<Seat>())
        pawns.append(QJsonObject{
            {"square", squareOf(state, seat)},
            {"initials", initials(names[seat])},
            {"name", names[seat]},
            {"cash",
             wording::withReason(wording::number(state.cash(seat).value),
                                 state[seat].beggar() ? signedText(Ems() - state[seat].debt()) : QString())},
            {"blue", state[seat].colour == Colour::Blue},
            {"next", seat == state.turn.player}});
    const QString passes =
        Tr::tr("Council: %1 of %2")
            .arg(state[city].councilDue ? passesPerCouncil : state[city].taxPasses % passesPerCouncil)
            .arg(passesPerCouncil);
    return {{"title", cityText(city)},
            {"subtitle", state.options->guided ? emsText(state.funds(city)) + " · " + passes
                                               : ratesText(state.options->taxes[city])},
            {"squares", squares},
            {"pawns", pawns}};
}

} // namespace croupier::cities
