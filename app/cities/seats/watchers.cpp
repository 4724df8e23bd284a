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
        {box("row",
             {box("grow", {words("word", city["name"].toString()), words("soft", city["rates"].toString())}),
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

Parts councilDisplay(const Sitting& sitting) {
    const QJsonValue council = sitting.moment.view()["council"];
    Parts cards;
    for (const QJsonValue card : council["cards"].toArray())
        cards.append(box(card["owned"].toBool()        ? "card lit"
                         : card["affordable"].toBool() ? "card"
                                                       : "card out",
                         {box("row", {words("strong grow", card["name"].toString()),
                                      words("strong", wording::number(card["price"].toInteger()))}),
                          words("soft", card["verdict"].toString())}));
    const City city = stateFor(sitting).council->city;
    return {box("row centre", {clock("large"), figure("funds", "cities/coin",
                                                      stateFor(sitting).funds(city).value, cityText(city))}),
            words("alarming centred", council["held"].toString()), box("tiles wide", cards)};
}

} // namespace

Screen citizenScreen(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    const QJsonValue own = citizenRow(sitting, seat);
    const Part purse = box(
        "card hero", {cashKnown(state, seat) ? figure("cash", "cities/coin", state.cash(seat).value) : Part(),
                      words(state[seat].beggar() ? "alarming" : "soft",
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
                      readingCard(sitting), bookPart(sitting, accountOf(seat), false)}};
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
        words("strong grow", latest.isEmpty() ? QString() : narrator.line(latest.first()).text, "latest");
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
