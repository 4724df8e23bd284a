#include "app/cities/seats/screens.h"

#include "app/cities/statements.h"
#include "app/wording/formats.h"

namespace croupier::cities {

using namespace seats;

QJsonValue cityRow(const Sitting& sitting, City city) {
    return sitting.moment.view()["cities"][static_cast<int>(city)];
}

QJsonValue citizenRow(const Sitting& sitting, Seat seat) {
    for (QJsonValue citizen : cityRow(sitting, stateFor(sitting)[seat].city)["citizens"].toArray())
        if (citizen["seat"] == seat.number)
            return citizen;
    return QJsonValue::Undefined;
}

Parts citizenFace(const QJsonValue& citizen) {
    const QString colour = citizen["colour"].toString();
    return {drawing("cities/" + colour, colour),
            box("grow",
                {phrase("strong line", citizen["name"].toString()),
                 phrase(citizen["beggar"].toBool() ? "alarming line" : "soft line",
                        wording::joined({citizen["cash"].toString(), citizen["status"].toString()}, " · "),
                        QString("cash-%1").arg(citizen["seat"].toInt()))})};
}

Part councilPips(const QJsonValue& city) {
    const int count = city["pipCount"].toInt();
    Parts pips;
    for (int index = 0; index < count; ++index)
        pips.append(phrase(index < city["pips"].toInt() ? "pip full" : "pip", " "));
    const QString policies = city["policies"].toString();
    return box(
        "row steady",
        {box("", {box("pips", pips),
                  phrase("soft whole", Tr::tr("Council: %1/%2 taxes").arg(city["pips"].toInt()).arg(count))}),
         phrase("soft grow right", policies.isEmpty() ? Tr::tr("No policy yet") : policies, "policies")});
}

Part readingCard(const Sitting& sitting) {
    const QJsonValue board = sitting.moment.view()["board"];
    const State& state = stateFor(sitting);
    if (!state.options->guided || finished(state))
        return {};
    const QJsonValue reading = board["reading"];
    // Before a move, the tablet's card only tells the croupier where to tap.
    const bool told = !state.turn.player || state.turn.landed ||
                      PositionOf<Game>::from(sitting.position()).outcome().rolledAsBeggar;
    return box("card lit reading",
               {phrase("strong", reading["title"].toString()),
                phrase("", told ? reading["text"].toString() : QString()),
                phrase("strong", reading["result"].toString()),
                phrase("soft", board["beggarsDie"].toString())},
               "reading");
}

Part bookPart(const Sitting& sitting, Account account, bool taxRegister) {
    constexpr int fewest = 12;
    constexpr int most = 2000;
    const int count = std::clamp(sitting.asked["lines"].toInt(), fewest, most);
    const QList<Page>& pages = sitting.moment.once("pages", [&] { return pagesOf(sitting.moment.session); });
    const std::optional<City> city = taxRegister ? cityOf(account) : std::nullopt;
    Grid grid = city ? registerGrid(pages, *city, sitting.moment.names, count + 1)
                     : statementGrid(pages, account, sitting.moment.names, count + 1);
    std::reverse(grid.rows.begin(), grid.rows.end());
    const bool more = grid.rows.size() > count && count < most;
    grid.rows = grid.rows.mid(0, count);
    return box(
        "column",
        {table("book", grid),
         more ? button({.name = "older-lines", .text = Tr::tr("Older lines"), .sets = {{"lines", count * 3}}})
              : Part()});
}

} // namespace croupier::cities
