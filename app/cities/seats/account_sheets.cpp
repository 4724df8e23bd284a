// A banker's sheets about one account: its statement, a new salary, a count, a beggar's turn.
#include "app/cities/seats/screens.h"

#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

using namespace seats;

Parts accountParts(const Sitting& sitting, Account account) {
    const State& state = stateFor(sitting);
    const Seat seat = seatOf(account);
    const bool inPlay = !finished(state) && !state.council;
    const auto opener = [&](const char* sheet, const QString& text, bool offered) {
        return offered ? button({.name = QString("account-") + sheet,
                                 .text = text,
                                 .opens = sheetOn(sheet, account)})
                       : Part();
    };
    const auto action = [&](const char* name, const QString& text, const Entry& entry) {
        return sitting.can(entryJson(entry)) ? button({.name = name, .text = text, .entry = entryJson(entry)})
                                             : Part();
    };
    Parts actions{opener("pay", Tr::tr("Pay or receive…"), inPlay),
                  opener("count", Tr::tr("Count the notes…"), sitting.can(entryJson(Entry(Count{account}))))};
    if (seat)
        actions += {
            opener("salary", Tr::tr("New salary…"), inPlay),
            state[seat].salary ? action("lose-job", Tr::tr("Loses their job"), SetSalary{seat}) : Part(),
            action("move-city", Tr::tr("Moves to %1").arg(cityText(otherThan(state[seat].city))),
                   MoveCity{{seat}}),
            state[seat].sheltered ? Part() : action("shelter", Tr::tr("Go to the shelter"), Shelter{{seat}})};
    const bool registers = cityOf(account) && sitting.asked["register"].toBool();
    const Part books = box("even", {button({.name = "show-statement",
                                            .text = Tr::tr("Statement"),
                                            .sets = {{"register", false}},
                                            .chosen = !registers}),
                                    button({.name = "show-register",
                                            .text = Tr::tr("Tax register"),
                                            .sets = {{"register", true}},
                                            .chosen = registers})});
    return {phrase("soft", seat ? citizenRow(sitting, seat)["facts"].toString() : QString()),
            box("pairs", actions), cityOf(account) ? books : Part(), bookPart(sitting, account, registers)};
}

Parts amountParts(const Sitting& sitting, const Entry& entry, const QString& key) {
    if (!sitting.can(entryJson(entry)))
        return {};
    return {keypad(key, someEms.max), button({.name = "confirm",
                                              .text = Tr::tr("Save"),
                                              .style = "brass",
                                              .entry = entryJson(entry),
                                              .takes = {key}})};
}

Part passersPart(const Sitting& sitting, Seat beggar) {
    Parts passers;
    for (const Seat passer : present(stateFor(sitting)))
        if (const QJsonObject entry = entryJson(Entry(PasserBy{passer, beggar})); sitting.can(entry))
            passers.append(button({.name = QString("passer-%1").arg(passer.number),
                                   .text = sitting.moment.names[passer],
                                   .entry = entry}));
    return box("pairs", passers);
}

Parts beggarParts(const Sitting& sitting, Seat seat) {
    const State& state = stateFor(sitting);
    QJsonObject roll{{"do", BeggarRoll::id}, {"player", seat.number}};
    if (!sitting.can(roll))
        return {};
    const QJsonObject shelter = entryJson(Entry(Shelter{{seat}}));
    Parts parts{
        phrase("strong", citizenRow(sitting, seat)["plight"].toString()),
        state[seat].promised ? button({.name = "passer-by",
                                       .text = Tr::tr("Somebody passes by…"),
                                       .style = "brass",
                                       .opens = sheetOn("passer", accountOf(seat))})
                             : Part(),
        box("even",
            {button({.name = "alms",
                     .text = Tr::tr("Alms…"),
                     .opens = sheetOn("pay", accountOf(seat), {{"mode", "alms"}})}),
             button({.name = "app-rolls", .text = Tr::tr("Roll for me"), .style = "brass", .entry = roll})}),
        sitting.can(shelter) && !state[seat].sheltered
            ? button({.name = "shelter", .text = Tr::tr("Go to the shelter"), .entry = shelter})
            : Part(),
        phrase("soft", Tr::tr("A beggar stays put, and rolls every other turn. Tap what the die shows."))};
    Parts faces;
    for (int die = 1; die <= 6; ++die) {
        roll.insert("die", die);
        faces.append(button({.name = QString("die-%1").arg(die),
                             .text = findText(state, state[seat].city, die),
                             .style = "ivory left small",
                             .drawing = QString("cities/die%1").arg(die),
                             .entry = roll}));
    }
    return parts << box("rows", faces);
}

} // namespace

void addAccountSheet(const Sitting& sitting, Screen& screen) {
    const State& state = stateFor(sitting);
    Account account;
    if (AccountName::read(sitting.asked["account"], account) || !keeps(sitting.role, state, account))
        return;
    const Seat seat = seatOf(account);
    const QString name = account == bank ? labelFor("bank") : accountText(account, sitting.moment.names);
    const bool shown = seat ? cashKnown(state, seat) : account != bank;
    screen.sheetTitle =
        wording::joined({name, shown ? emsText(state.ledger.balance(account)) : QString()}, " · ");
    const QJsonValue sheet = sitting.asked["sheet"];
    if (sheet == "account") {
        screen.sheet = accountParts(sitting, account);
    } else if (sheet == "pay") {
        addPaySheet(sitting, account, screen);
    } else if (sheet == "count") {
        screen.sheetTitle = Tr::tr("%1: the notes counted").arg(name);
        screen.sheet = amountParts(sitting, Count{account}, "amount");
    } else if (sheet == "salary" && seat) {
        screen.sheetTitle = Tr::tr("%1’s new salary").arg(name);
        screen.sheet = amountParts(sitting, SetSalary{seat}, "salary");
    } else if (sheet == "passer" && seat) {
        screen.sheetTitle = Tr::tr("Who passes by?");
        screen.sheet = {passersPart(sitting, seat)};
    } else if (sheet == "beggar" && seat) {
        screen.sheet = beggarParts(sitting, seat);
    }
}

} // namespace croupier::cities
