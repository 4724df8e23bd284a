// A banker's own screen: their citizens, with what each needs on most turns.
#include "app/cities/seats/screens.h"

#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

using namespace seats;

Part payButton(const Sitting& sitting, Seat seat) {
    return button({.name = QString("pay-%1").arg(seat.number),
                   .text = Tr::tr("Pay…"),
                   .style = "small",
                   .opens = sheetOn("pay", accountOf(seat)),
                   .live = !stateFor(sitting).council && !finished(stateFor(sitting))});
}

Parts citizenActions(const Sitting& sitting, const QJsonValue& citizen) {
    const State& state = stateFor(sitting);
    const Seat seat{citizen["seat"].toInt()};
    const auto named = [&](const char* what) { return QString("%1-%2").arg(what).arg(seat.number); };
    if (finished(state)) {
        return {!cashKnown(state, seat) ? button({.name = named("count"),
                                                  .text = Tr::tr("Count…"),
                                                  .style = "brass",
                                                  .opens = sheetOn("count", accountOf(seat))})
                                        : Part()};
    }
    const Part pay = payButton(sitting, seat);
    if (state.options->guided)
        return {pay};
    if (state[seat].beggar()) {
        const Part settle = sitting.offer({.name = named("settle"),
                                           .text = citizen["debt"].toString(),
                                           .caption = Tr::tr("Repay"),
                                           .style = "baize",
                                           .entry = entryJson(Entry(Settle{{seat}}))});
        const Part beg = button({.name = named("beg"),
                                 .text = Tr::tr("Beggar"),
                                 .caption = Tr::tr("roll, alms"),
                                 .style = "alarm small",
                                 .opens = sheetOn("beggar", accountOf(seat)),
                                 .live = !state.council});
        // Repaying shows once it is possible.
        return {settle.contains("entry") ? settle : Part(), beg, pay};
    }
    return {sitting.offer({.name = named("tax"),
                           .text = citizen["tax"].toString(),
                           .caption = citizen["taxName"].toString(),
                           .style = "brass",
                           .entry = entryJson(Entry(Tax{seat}))}),
            state.options->paperMoney ? sitting.offer({.name = named("unpaid"),
                                                       .text = Tr::tr("Can’t pay"),
                                                       .style = "small",
                                                       .entry = entryJson(Entry(Tax{seat, true}))})
                                      : Part(),
            pay};
}

Part citizensPart(const Sitting& sitting, const QJsonValue& city) {
    Parts rows;
    for (const QJsonValue citizen : city["citizens"].toArray()) {
        const Seat seat{citizen["seat"].toInt()};
        const Part face =
            button({.name = QString("citizen-%1").arg(seat.number),
                    .text = wording::joined({citizen["name"].toString(), citizen["colourName"].toString(),
                                             citizen["cash"].toString(), citizen["status"].toString()},
                                            ", "),
                    .style = "bare grow",
                    .face = citizenFace(citizen),
                    .opens = sheetOn("account", accountOf(seat))});
        rows.append(box(citizen["beggar"].toBool() ? "card citizen beggar" : "card citizen",
                        Parts{face} + citizenActions(sitting, citizen), QString("row-%1").arg(seat.number)));
    }
    return box("rows", rows);
}

Part accountHead(Account account, const QString& name, const QString& detail, const Part& amount) {
    return button({.name = "account-" + AccountName::write(account).toString(),
                   .text = name + ", " + Tr::tr("Statement"),
                   .style = "bare",
                   .face = {box("grow", {phrase("word", name), phrase("soft", detail)}), amount},
                   .opens = sheetOn("account", account)});
}

// A roll and what it offers, where they are this banker's to enter.
Parts turnParts(const Sitting& sitting) {
    const QJsonValue board = sitting.moment.view()["board"];
    if (!stateFor(sitting).options->guided || finished(stateFor(sitting)))
        return {};
    Parts offers;
    for (const QJsonValue offer : board["offers"].toArray()) {
        const QJsonObject entry = offer["entry"].toObject();
        Button offered{.name = "offer-" + offer["name"].toString(), .text = offer["words"].toString()};
        if (offer["needsAmount"].toBool())
            offered.opens = QJsonObject{
                {"sheet", "pay"}, {"account", entry["from"]}, {"mode", "give"}, {"with", entry["to"]}};
        else
            offered.entry = entry;
        // The council has its own buttons.
        if (sitting.may(entry) && !entry.contains("city"))
            offers.append(button(offered));
    }
    Parts dice;
    for (int die = 1; die <= 6; ++die) {
        QJsonObject roll = board["roll"].toObject();
        roll.insert("die", die);
        dice.append(button({.name = QString("die-%1").arg(die),
                            .text = QString::number(die),
                            .style = "ivory die",
                            .face = {drawing(QString("cities/die%1").arg(die))},
                            .entry = roll,
                            .live = sitting.can(roll)}));
    }
    const QJsonObject roll = board["roll"].toObject();
    return {box("even", dice),
            button({.name = "app-rolls",
                    .text = Tr::tr("Roll for %1").arg(board["roller"].toString()),
                    .style = "brass",
                    .entry = roll,
                    .live = sitting.can(roll)}),
            readingCard(sitting), box("column", offers)};
}

Parts cityDesk(const Sitting& sitting, City city) {
    const State& state = stateFor(sitting);
    const QJsonValue row = cityRow(sitting, city);
    const QString letter = row["city"].toString();
    const Part head = accountHead(accountOf(city), cityText(city), row["rates"].toString(),
                                  figure("funds-" + letter, "cities/coin", state.funds(city).value));
    if (state.council && state.council->city == city)
        return Parts{head} + councilParts(sitting);
    const Part council = row["councilDue"].toBool()
                             ? box("even steady",
                                   {sitting.offer({.name = "open-council",
                                                   .text = Tr::tr("Hold the council"),
                                                   .style = "brass",
                                                   .entry = entryJson(Entry(OpenCouncil{city}))}),
                                    sitting.offer({.name = "skip-council",
                                                   .text = Tr::tr("Skip it"),
                                                   .entry = entryJson(Entry(SkipCouncil{city}))})},
                                   "council-due")
                             : councilPips(row);
    return Parts{head, council} + turnParts(sitting) + Parts{citizensPart(sitting, row)};
}

// Narrow, so that a phone holds both cities side by side.
Part payrollPart(const Sitting& sitting, const QJsonValue& city) {
    Parts rows{phrase("overline", city["name"].toString())};
    for (const QJsonValue citizen : city["citizens"].toArray()) {
        const Seat seat{citizen["seat"].toInt()};
        const QJsonObject salary = entryJson(Entry(Salary{{seat}}));
        const State& state = stateFor(sitting);
        const bool paid = !state.options->guided && !state[seat].beggar() && !finished(state);
        const QString caption =
            paid ? citizen["incomeName"].toString() + u' ' + citizen["income"].toString()
                 : wording::joined({citizen["cash"].toString(), citizen["status"].toString()}, " · ");
        Button first{.name = QString(paid ? "salary-%1" : "citizen-%1").arg(seat.number),
                     .text = citizen["name"].toString() + ", " + caption,
                     .style = paid ? "baize grow" : "bare grow",
                     .face = {box("grow", {phrase("strong line", citizen["name"].toString()),
                                           phrase("caption line", caption)})}};
        if (paid)
            first.entry = salary;
        else
            first.opens = sheetOn("account", accountOf(seat));
        first.live = !paid || sitting.can(salary);
        rows.append(box("card citizen", {button(first), payButton(sitting, seat)},
                        QString("row-%1").arg(seat.number)));
    }
    return box("rows", rows);
}

Parts bankDesk(const Sitting& sitting) {
    Parts parts{accountHead(bank, labelFor("bank"),
                            Tr::tr("%1 in play").arg(sitting.moment.view()["paidOut"].toString()),
                            drawing("cities/bank", "emblem"))};
    parts += turnParts(sitting);
    Parts cities;
    for (const City city : bothCities)
        cities.append(payrollPart(sitting, cityRow(sitting, city)));
    return parts << box("pairs", cities, "cities");
}

QString deskPrompt(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const std::optional<City> city = cityKeptBy(sitting.role);
    if (state.council && state.council->city != city)
        return Tr::tr("Everybody waits for the council of %1").arg(cityText(state.council->city));
    if (state.council || state.options->guided)
        return moduleOf(sitting.moment.session).prompt(sitting.position(), sitting.moment.names);
    if (city && state[*city].councilDue)
        return Tr::tr("%1 may hold a council").arg(cityText(*city));
    return city ? Tr::tr("Record taxes and payments") : Tr::tr("Pay whoever passes Start");
}

} // namespace

Screen deskScreen(const Sitting& sitting) {
    const std::optional<City> city = cityKeptBy(sitting.role);
    Screen screen{.prompt = deskPrompt(sitting),
                  .parts = city ? cityDesk(sitting, *city) : bankDesk(sitting)};
    addCouncilSheet(sitting, screen);
    addAccountSheet(sitting, screen);
    return screen;
}

} // namespace croupier::cities
