#include "app/cities/view.h"

#include "app/cities/guided_view.h"
#include "app/cities/kit.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

QString nameOf(Account account) {
    return AccountName::write(account).toVariant().toString();
}

class Viewer {
public:
    Viewer(const State& state, const Names& names, const QJsonObject& preferences)
        : m_state(state), m_names(names), m_preferences(preferences) {}

    [[nodiscard]] QJsonArray citizens(const QList<Seat>& seats) const {
        QJsonArray rows;
        for (const Seat seat : seats)
            rows.append(citizen(seat));
        return rows;
    }

    [[nodiscard]] QJsonObject city(City city) const {
        const Town& town = m_state[city];
        QStringList policies;
        for (const QString& id : town.policies)
            policies.append(policyText(*m_state.options, id));
        QJsonArray finds;
        for (int die = 1; die <= 6; ++die)
            finds.append(findText(m_state, city, die));
        const int passes = town.taxPasses % passesPerCouncil;
        return {{"city", cityNames().write(city)},
                {"name", cityText(city)},
                {"banker", banker(city == City::A ? "banker_a" : "banker_b")},
                {"funds", m_state.funds(city).value},
                {"rates", ratesText(m_state.options->taxes[city])},
                {"pips", passes == 0 && town.councilDue ? passesPerCouncil : passes},
                {"pipCount", passesPerCouncil},
                {"councilDue", allows(OpenCouncil{city})},
                {"policies", policies.join(" · ")},
                {"finds", finds},
                {"citizens", citizens(citizensOf(m_state, city))}};
    }

    [[nodiscard]] QString banker(const char* key) const {
        const QString name = m_preferences[key].toString().trimmed();
        const QString title = m_preferences["banker_title"].toString().trimmed();
        return name.isEmpty() ? name : wording::labelled(title.isEmpty() ? Tr::tr("Banker") : title, name);
    }

    [[nodiscard]] QJsonObject council() const {
        const Council open = m_state.council.value_or(Council());
        const Ems lacking = open.held ? std::max(Ems(), open.held->amount - m_state.funds(open.city)) : Ems();
        QString held;
        if (open.held)
            held = Tr::tr("%1 has to pay %2 to %3")
                       .arg(cityText(open.city), emsText(open.held->amount),
                            accountText(open.held->to, m_names)) +
                   ". " +
                   (lacking ? Tr::tr("Find %1 more: sell a card, or ask for gifts.").arg(emsText(lacking))
                            : Tr::tr("It now can."));
        return {{"open", m_state.council.has_value()},
                {"cityIndex", static_cast<int>(open.city)},
                {"held", held},
                {"doomed", bool(lacking)},
                {"cards", m_state.council ? cards(open) : QJsonArray()}};
    }

    // Every account that money can go to or come from.
    [[nodiscard]] QJsonArray accounts() const {
        QJsonArray rows;
        QList<Account> all{bank, accountOf(City::A), accountOf(City::B)};
        for (const Seat seat : present(m_state))
            all.append(accountOf(seat));
        for (const Account account : std::as_const(all)) {
            const Seat seat = seatOf(account);
            const bool shown = seat ? cashKnown(m_state, seat) : account != bank;
            rows.append(
                QJsonObject{{"seat", account.index},
                            {"account", AccountName::write(account)},
                            {"name", account == bank ? labelFor("bank") : accountText(account, m_names)},
                            {"detail", shown ? emsText(m_state.ledger.balance(account)) : QString()},
                            {"mayGive", seat && !m_state[seat].beggar()}});
        }
        return rows;
    }

    [[nodiscard]] bool allows(const Entry& entry) const { return !check(m_state, entry); }

private:
    [[nodiscard]] QString status(Seat seat) const {
        const Citizen& citizen = m_state[seat];
        if (citizen.beggar())
            return Tr::tr("owes %1").arg(wording::number(citizen.debt().value));
        return citizen.salary ? Tr::tr("%n lap(s)", nullptr, citizen.laps) : Tr::tr("out of work");
    }

    [[nodiscard]] QString facts(Seat seat) const {
        const Citizen& citizen = m_state[seat];
        const Assessment tax = assess(m_state, seat);
        QStringList lines{wording::joined(
            {cityText(citizen.city), colourText(citizen.colour), Tr::tr("%n lap(s)", nullptr, citizen.laps),
             citizen.salary ? wording::labelled(labelFor("salary"), emsText(citizen.salary))
                            : Tr::tr("out of work"),
             wording::labelled(labelFor("tax"), assessmentText(tax))},
            " · ")};
        if (tax.betweenBrackets)
            lines.append(Tr::tr("The printed rules give no rate for this salary, so the lower one applies."));
        return wording::joined(lines << plight(seat), "\n");
    }

    [[nodiscard]] QString plight(Seat seat) const {
        const Citizen& citizen = m_state[seat];
        QStringList debts;
        for (const Debt& debt : citizen.debts)
            debts.append(Tr::tr("%1 to %2").arg(emsText(debt.amount), accountText(debt.creditor, m_names)));
        return wording::joined({debts.isEmpty() ? QString() : Tr::tr("Owes %1.").arg(wording::list(debts)),
                                citizen.sheltered ? Tr::tr("Sleeps at the shelter.") : QString(),
                                citizen.robbed ? Tr::tr("The next gift will be stolen.") : QString()},
                               " ");
    }

    [[nodiscard]] QJsonObject citizen(Seat seat) const {
        const Citizen& citizen = m_state[seat];
        const Assessment tax = assess(m_state, seat);
        const QString rate = percentText(tax.percent);
        return {
            {"seat", seat.number},
            {"name", m_names[seat]},
            {"cityIndex", static_cast<int>(citizen.city)},
            {"colour", colourNames().write(citizen.colour)},
            {"colourName", colourText(citizen.colour)},
            {"cash", cashKnown(m_state, seat) ? emsText(m_state.cash(seat)) : QString()},
            {"means", cashKnown(m_state, seat) && !m_state.options->paperMoney ? m_state.cash(seat).value
                                                                               : someEms.max},
            {"status", status(seat)},
            {"facts", facts(seat)},
            {"plight", plight(seat)},
            {"salary", citizen.salary.value},
            {"incomeName",
             citizen.salary || !income(m_state, seat) ? labelFor("salary") : labelFor("benefit")},
            {"income", signedText(income(m_state, seat))},
            {"taxName", tax.betweenBrackets ? Tr::tr("Lower rate %1").arg(rate) : Tr::tr("Tax %1").arg(rate)},
            {"tax", signedText(Ems() - tax.amount())},
            {"mayDefault", allows(Tax{seat, true})},
            {"beggar", citizen.beggar()},
            {"debt", signedText(Ems() - citizen.debt())},
            {"promised", citizen.promised},
            {"canSettle", allows(Settle{{seat}})},
            {"canShelter", !citizen.sheltered && allows(Shelter{{seat}})},
            {"canLeave", allows(Leave{{seat}})}};
    }

    // Cheapest first. An emergency council sees only what it could sell.
    [[nodiscard]] QJsonArray cards(const Council& open) const {
        const QStringList& held = m_state[open.city].policies;
        QList<Policy> policies = m_state.options->policies;
        policies.removeIf([&](const Policy& policy) { return open.held && !held.contains(policy.id); });
        std::stable_sort(policies.begin(), policies.end(),
                         [&](const Policy& left, const Policy& right) { return left.price < right.price; });
        QJsonArray rows;
        for (const Policy& policy : std::as_const(policies)) {
            const bool affordable = canPay(m_state, accountOf(open.city), policy.price);
            QString verdict = affordable
                                  ? QString()
                                  : Tr::tr("%1 short").arg(emsText(policy.price - m_state.funds(open.city)));
            if (held.contains(policy.id))
                verdict = Tr::tr("Ours. Sells for %1").arg(emsText(resalePrice(policy)));
            rows.append(QJsonObject{{"policy", policy.id},
                                    {"name", inLanguage(policy.name)},
                                    {"detail", policyDetail(policy)},
                                    {"price", policy.price.value},
                                    {"resale", emsText(resalePrice(policy))},
                                    {"owned", held.contains(policy.id)},
                                    {"affordable", affordable},
                                    {"verdict", verdict}});
        }
        return rows;
    }

    const State& m_state;
    const Names& m_names;
    const QJsonObject& m_preferences;
};

QJsonArray quickAmounts(const State& state) {
    QList<Ems> amounts = state.recentAmounts;
    for (const qint64 usual : {50, 100, 20, 10, 200})
        if (amounts.size() < 5 && !amounts.contains(Ems{usual}))
            amounts.append(Ems{usual});
    std::sort(amounts.begin(), amounts.end());
    QJsonArray values;
    for (const Ems amount : std::as_const(amounts))
        values.append(amount.value);
    return values;
}

} // namespace

QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, const QJsonObject& preferences) {
    const State& state = position.state();
    const Viewer viewer(state, names, preferences);
    QJsonArray slides;
    for (const Posting& posting : position.outcome().postings)
        slides.append(QJsonObject{{"from", nameOf(posting.from)}, {"to", nameOf(posting.to)}});
    QList<Newcomer> placed;
    int uncounted = 0;
    for (const Seat seat : present(state)) {
        placed.append({{}, state[seat].city, state[seat].colour});
        uncounted += cashKnown(state, seat) ? 0 : 1;
    }
    QJsonObject latecomer = entryJson(Entry(Join{evenPlace(placed)}));
    latecomer.remove("name");
    return {{"cities", QJsonArray{viewer.city(City::A), viewer.city(City::B)}},
            {"banker", viewer.banker("banker_game")},
            {"paidOut", emsText(Ems() - state.ledger.balance(bank))},
            {"timed", state.options->minutes.has_value()},
            {"paper", state.options->paperMoney},
            {"guided", state.options->guided},
            {"board", guidedView(position, names)},
            {"uncounted", uncounted},
            {"council", viewer.council()},
            {"accounts", viewer.accounts()},
            {"quickAmounts", quickAmounts(state)},
            {"mostEms", someEms.max},
            {"latecomer", latecomer},
            {"canJoin", viewer.allows(Join{})},
            {"inPlay", !finished(state) && !state.council},
            {"slides", slides}};
}

QJsonObject purchasePreview(const State& state, const Names& names, const QJsonObject& entry) {
    BuyPolicy purchase;
    if (json::Object<BuyPolicy>::read(entry, purchase) || !state.council ||
        !findPolicy(*state.options, purchase.policy))
        return {{"ready", false}, {"lacking", 0}, {"verdict", ""}};
    Ems share = findPolicy(*state.options, purchase.policy)->price;
    for (const Contribution& contribution : std::as_const(purchase.contributions))
        share -= contribution.amount;
    const City city = state.council->city;
    // Its square is picked afterwards, so any that is free will do here.
    purchase.confirm = true;
    for (purchase.square = 1; state[city].covers.contains(*purchase.square - 1);)
        ++*purchase.square;
    const Objection objection = check(state, purchase);
    return {{"ready", !objection},
            {"lacking", std::max<qint64>(0, (share - state.funds(city)).value)},
            {"verdict", objection
                            ? refusalText(*objection, names)
                            : Tr::tr("%1 pays %2, and keeps %3.")
                                  .arg(cityText(city), emsText(share), emsText(state.funds(city) - share))}};
}

} // namespace croupier::cities
