#include "app/cities/seats/screens.h"

namespace croupier::cities {

using namespace seats;

Parts citizenFace(const CitizenView& citizen) {
    return {drawing("cities/" + citizen.colour, citizen.colour),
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
                         phrase("soft whole", Tr::tr("Council: %1/%2 taxes").arg(city.pips).arg(count))}),
                phrase("soft grow right", city.policies.isEmpty() ? Tr::tr("No policy yet") : city.policies,
                       "policies")});
}

Part readingCard(const Sitting& sitting) {
    const GuidedView& board = viewAt(sitting).board;
    if (sitting.position().finished())
        return {};
    return box("card lit reading",
               {phrase("strong", board.title), phrase("", board.onlyAHint ? QString() : board.text),
                phrase("strong", board.result), phrase("soft", board.beggarsDie)},
               "reading");
}

Part bookPart(const Sitting& sitting, Account account, bool taxRegister) {
    constexpr int fewest = 12;
    constexpr int most = 2000;
    const int count = std::clamp(sitting.asked["lines"].toInt(), fewest, most);
    const QList<Folio>& folios =
        sitting.moment.once("folios", [&] { return foliosOf(*sitting.moment.session); });
    const Book book = bookOf(folios, sitting.moment.names, account, taxRegister, count);
    return box("column", {table("book", book.grid), button({.name = "older-lines",
                                                            .text = Tr::tr("Older lines"),
                                                            .sets = {{"lines", count * 3}},
                                                            .shown = book.hasOlder && count < most})});
}

} // namespace croupier::cities
