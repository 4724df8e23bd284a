#include "app/games/cities/phones/screens.h"

#include "core/cities/board.h"

namespace croupier::cities {

using namespace phones;

Part pawnPart(int seat, const QString& colour) {
    return box("pawn " + colour, {badge(seat)});
}

Parts citizenFace(const CitizenView& citizen) {
    return {pawnPart(citizen.seat, citizen.colour),
            box("grow", {phrase("strong line", citizen.name),
                         phrase(citizen.beggar ? "alarming line" : "soft line",
                                wording::joined({citizen.cash, citizen.status}, " · "),
                                QString("cash-%1").arg(citizen.seat))})};
}

Part councilPips(const CityView& city) {
    const int count = city.pipCount;
    Parts pips;
    for (int index = 0; index < count; ++index)
        pips.append(phrase(index < city.pips ? "pip full" : "pip", " "));
    return box("row steady",
               {box("", {box("pips", pips),
                         phrase("soft whole", Tr::tr("Council: %1/%2 passes").arg(city.pips).arg(count))}),
                phrase("soft grow right policies",
                       city.policies.isEmpty() ? Tr::tr("No policy yet") : city.policies, "policies")});
}

QString tablePrompt(const Phone& phone) {
    const State& state = stateOf(phone.position());
    const Names& names = phone.moment.names;
    const Seat seat = chooser(state);
    if (seat && !state.turn.mayChange)
        return Tr::tr("Does %1 give to %2?").arg(names[seat], names.list(beggarsWaiting(state)));
    if (seat)
        return seat == phone.role.player ? Tr::tr("The choice is yours")
                                         : Tr::tr("The choice is %1’s").arg(names[seat]);
    return state.options->guided || state.council
               ? moduleOf(*phone.moment.session).story.prompt(phone.position(), phone.moment.names)
               : councilsDueText(state);
}

Part readingCard(const Phone& phone) {
    const GuidedView& board = viewAt(phone).board;
    if (phone.position().finished())
        return {};
    return box("card lit reading row",
               {board.die ? drawing(QString("cities/die%1").arg(board.die), "thrown") : Part(),
                box("grow",
                    {phrase("soft", board.thrown, "thrown"),
                     box("",
                         {phrase("strong", board.title), phrase("", board.onlyAHint ? QString() : board.text),
                          phrase("strong", board.result, "result")},
                         "reading"),
                     phrase("soft", board.beggarsDie)}),
                board.drawing.isEmpty() ? Part() : drawing(board.drawing, "painted thrown")});
}

Part bookPart(const Phone& phone, Account account, bool taxRegister) {
    constexpr int fewest = 12;
    constexpr int most = 2000;
    const int count = std::clamp(phone.asked.lines.value_or(0), fewest, most);
    const QList<Folio>& folios = phone.moment.once("folios", [&] { return foliosOf(*phone.moment.session); });
    const Book book = bookOf(folios, phone.moment.names, account, taxRegister, count);
    return box("column", {table("book", book.grid), button({.name = "older-lines",
                                                            .text = Tr::tr("Older lines"),
                                                            .sets = {.lines = count * 3},
                                                            .shown = book.hasOlder && count < most})});
}

} // namespace croupier::cities
