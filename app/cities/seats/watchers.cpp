// The seats that keep no books: a citizen's own, and the display.
#include "app/cities/seats/screens.h"

#include "app/cities/board_painter.h"
#include "app/cities/guided_view.h"
#include "app/wording/formats.h"
#include "app/wording/narrator.h"

#include <QCache>
#include <QJsonDocument>

namespace croupier::cities {
namespace {

using namespace seats;

// Nothing while the only prompt is the bankers' own.
QString watchersPrompt(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const bool eventful =
        state.options->guided || state.council || state[City::A].councilDue || state[City::B].councilDue;
    return eventful ? moduleOf(sitting.moment.session).prompt(sitting.position(), sitting.moment.names)
                    : QString();
}

Part cityColumn(const QJsonValue& city) {
    Parts citizens;
    for (const QJsonValue citizen : city["citizens"].toArray())
        citizens.append(
            box(citizen["beggar"].toBool() ? "card row beggar" : "card row", citizenFace(citizen)));
    return box(
        "city column",
        {box("row", {box("grow",
                         {phrase("word", city["name"].toString()), phrase("soft", city["rates"].toString())}),
                     figure("funds-" + city["city"].toString(), "cities/coin", city["funds"].toInteger())}),
         councilPips(city), box(citizens.size() > 5 ? "pairs" : "column", citizens)});
}

Part boardPart(const QJsonObject& board) {
    const auto layer = [&](const QString& description, Layers layers) {
        return picture("board", description, {800, 600}, [&](QPainter& painter, const QRectF& area) {
            paintBoard(painter, area, board, Medium::Screen, layers);
        });
    };
    // Fitting the squares' words is most of a display's work. Each city has its own, in each language.
    static QCache<QByteArray, Part> painted(8);
    const QByteArray key = QJsonDocument(board["squares"].toArray()).toJson(QJsonDocument::Compact);
    if (!painted.contains(key))
        painted.insert(key, new Part(layer({}, Layers::Squares)));
    return box("layers",
               {*painted[key],
                layer(board["title"].toString() + ", " + board["subtitle"].toString(), Layers::Pieces)});
}

Part boardsPart(const QJsonValue& view) {
    return box("charts", {boardPart(view["boards"][0].toObject()), boardPart(view["boards"][1].toObject())});
}

Part cardsPart(const Sitting& sitting) {
    Parts cards;
    for (const QJsonValue card : sitting.moment.view()["council"]["cards"].toArray()) {
        const QString style = card["affordable"].toBool() ? "card" : "card out";
        cards.append(
            box(card["owned"].toBool() ? "card lit" : style,
                {box("row", {phrase("strong grow", card["name"].toString()),
                             phrase("strong", wording::number(card["price"].toInteger()))}),
                 phrase("soft",
                        wording::joined({card["detail"].toString(), card["verdict"].toString()}, "\n"))}));
    }
    return box("tiles wide", cards, "cards");
}

Parts councilDisplay(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    return {
        box("row", {figure("funds", "cities/coin", state.funds(state.council->city).value),
                    phrase("strong centred grow", sitting.moment.view()["council"]["held"].toString() + u' '),
                    clock("medium")}),
        cardsPart(sitting)};
}

} // namespace

Screen citizenScreen(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    const QJsonValue own = citizenRow(sitting, seat);
    const Part purse = box(
        "card hero", {cashKnown(state, seat) ? figure("cash", "cities/coin", state.cash(seat).value) : Part(),
                      phrase(state[seat].beggar() ? "strong" : "soft",
                             own.isObject() ? own["facts"].toString() : Tr::tr("left the table"), "facts")});
    const QJsonObject roll{{"do", state.turn.player ? Roll::id : OpeningRoll::id}, {"player", seat.number}};
    const bool rolls = state.options->guided && !finished(state);
    return {.prompt = rolls && sitting.can(roll) ? Tr::tr("Your turn") : watchersPrompt(sitting),
            .parts = {purse,
                      rolls ? sitting.offer({.name = "roll",
                                             .text = Tr::tr("Roll the die"),
                                             .style = "brass tall",
                                             .drawing = "cities/die5",
                                             .entry = roll})
                            : Part(),
                      state.council && state.council->city == state[seat].city
                          ? sitting.moment.once("cards", [&] { return cardsPart(sitting); })
                          : readingCard(sitting),
                      bookPart(sitting, accountOf(seat), false)}};
}

Screen displayScreen(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    Screen screen{.prompt = watchersPrompt(sitting)};
    if (state.council) {
        screen.parts = councilDisplay(sitting);
        return screen;
    }
    const Narrator narrator(sitting.moment.session);
    const QList<int> latest = narrator.undoStep();
    const Part line =
        phrase("strong grow", latest.isEmpty() ? Tr::tr("No entry yet") : narrator.line(latest.first()).text,
               "latest");
    if (state.options->guided)
        screen.parts = {boardsPart(sitting.moment.view()["board"]),
                        box("row", {box("grow", {readingCard(sitting)}), clock("medium")})};
    else
        screen.parts = {
            box("even top", {cityColumn(cityRow(sitting, City::A)), cityColumn(cityRow(sitting, City::B))}),
            box("row last", {line, clock("medium")})};
    return screen;
}

} // namespace croupier::cities
