#include "app/cities/wording.h"

#include "app/cities/kit.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

QString purposeName(Purpose purpose) {
    switch (purpose) {
    case Purpose::Opening:
        return Tr::tr("Starting money");
    case Purpose::Salary:
        return Tr::tr("Salary");
    case Purpose::Benefit:
        return Tr::tr("Benefit");
    case Purpose::Tax:
        return Tr::tr("Tax");
    case Purpose::Payment:
        return Tr::tr("Payment");
    case Purpose::Gift:
        return Tr::tr("Gift");
    case Purpose::StolenGift:
        return Tr::tr("Stolen gift");
    case Purpose::Find:
        return Tr::tr("Beggar’s find");
    case Purpose::Purchase:
        return Tr::tr("Purchase");
    case Purpose::Contribution:
        return Tr::tr("Contribution");
    case Purpose::Resale:
        return Tr::tr("Resale");
    case Purpose::Debt:
        return Tr::tr("Debt repaid");
    case Purpose::TaxDebt:
        return Tr::tr("Late tax");
    case Purpose::Adjustment:
        return Tr::tr("Adjustment");
    case Purpose::Count:
        return Tr::tr("Count");
    }
    return {};
}

QString splitText(const State& state, City city) {
    const QList<Seat> citizens = citizensOf(state, city);
    const auto blue = std::count_if(citizens.begin(), citizens.end(),
                                    [&](Seat seat) { return state[seat].colour == Colour::Blue; });
    return Tr::tr("%1: %2 blue, %3 red.").arg(cityText(city)).arg(blue).arg(citizens.size() - blue);
}

bool halfAndHalf(const State& state, City city) {
    int balance = 0;
    for (const Seat seat : citizensOf(state, city))
        balance += state[seat].colour == Colour::Blue ? 1 : -1;
    return balance == 0;
}

} // namespace

QString emsText(Ems ems) {
    // The plural is chosen by a small number, since an amount may not fit an int.
    return Tr::tr("%1 Em(s)", nullptr, static_cast<int>(std::min<qint64>(2, std::abs(ems.value))))
        .arg(wording::number(ems.value));
}

QString signedText(Ems ems) {
    return (ems.value > 0 ? "+" : "") + wording::number(ems.value);
}

QString percentText(double percent) {
    return Tr::tr("%1%").arg(qRound(percent));
}

QString cityText(City city) {
    return city == City::A ? "Equaland" : "Egoland";
}

QString colourText(Colour colour) {
    return labelFor(colourNames().write(colour));
}

QString accountText(Account account, const Names& names) {
    if (account == bank)
        return Tr::tr("the bank");
    return seatOf(account) ? names[seatOf(account)] : cityText(*cityOf(account));
}

QString policyText(const Options& options, const QString& id) {
    return inLanguage(findPolicy(options, id)->name);
}

QString policyDetail(const Policy& policy) {
    QString detail = inLanguage(policy.text);
    if (detail.isEmpty() && policy.effect)
        detail = labelFor(effectNames().write(*policy.effect));
    return wording::withReason(detail,
                               policy.effect == Effect::Welfare ? emsText(*policy.benefit) : QString());
}

QString assessmentText(const Assessment& assessment) {
    return assessment.base ? Tr::tr("%1 of %2")
                                 .arg(percentText(assessment.percent), wording::number(assessment.base.value))
                           : Tr::tr("no income");
}

QString purposeText(const Posting& posting, const Options& options) {
    const bool forAPolicy = posting.purpose == Purpose::Purchase ||
                            posting.purpose == Purpose::Contribution || posting.purpose == Purpose::Resale;
    return wording::withReason(purposeName(posting.purpose),
                               forAPolicy ? policyText(options, posting.detail) : inLanguage(posting.detail));
}

QString findText(const State& state, City city, int die) {
    if (const Ems find = beggarsFind(state, city, die))
        return Tr::tr("%1 from the city").arg(emsText(find));
    if (die == 4)
        return Tr::tr("The next passer-by gives %1").arg(emsText(promisedAlms));
    if (die == 1)
        return Tr::tr("Robbed: the next gift goes to the city");
    return die == 5 ? Tr::tr("Nothing, without recycling") : Tr::tr("Nothing");
}

QString promptFor(const State& state, const Names& /*names*/) {
    if (finished(state)) {
        const QList<Seat> seats = present(state);
        const bool counted =
            std::all_of(seats.begin(), seats.end(), [&](Seat seat) { return cashKnown(state, seat); });
        for (const City city : bothCities)
            if (state[city].bankrupt)
                return Tr::tr("%1 is bankrupt").arg(cityText(city));
        return counted ? Tr::tr("The game is over") : Tr::tr("The game is over, with notes to count");
    }
    if (state.council)
        return (state.council->held ? Tr::tr("Emergency council of %1") : Tr::tr("Council of %1"))
            .arg(cityText(state.council->city));
    for (const City city : bothCities)
        if (state[city].councilDue)
            return Tr::tr("%1 may hold a council").arg(cityText(city));
    return Tr::tr("Record what happens on the board");
}

QString refusalText(const Refusal& refusal, const Names& names) {
    const QString name = names[refusal.seat];
    const QString account = accountText(Account{static_cast<int>(refusal.amount)}, names);
    const QString card = inLanguage(refusal.text);
    switch (std::any_cast<Reason>(refusal.reason)) {
    case Reason::DuplicatePolicy:
        return Tr::tr("Two cards have the id “%1”.").arg(refusal.text);
    case Reason::WelfareWithoutBenefit:
        return Tr::tr("The card “%1” pays a benefit, and needs its amount.").arg(card);
    case Reason::CouncilOpen:
        return Tr::tr("Both cities wait until the council of %1 closes.").arg(account);
    case Reason::NoCouncil:
        return Tr::tr("No council is open.");
    case Reason::NoCouncilDue:
        return Tr::tr("No council is due in %1.").arg(account);
    case Reason::EmergencyCannotBuy:
        return Tr::tr("An emergency council can sell cards and take gifts, but not buy.");
    case Reason::UnknownPolicy:
        return Tr::tr("This game has no card “%1”.").arg(refusal.text);
    case Reason::AlreadyHeld:
        return Tr::tr("%1 already has “%2”.").arg(account, card);
    case Reason::NotHeld:
        return Tr::tr("%1 does not have “%2”.").arg(account, card);
    case Reason::NotTheirCity:
        return Tr::tr("%1 lives in the other city.").arg(name);
    case Reason::ContributionsExceedPrice:
        return Tr::tr("The contributions exceed the price by %1.").arg(emsText({refusal.bound}));
    case Reason::HasLeft:
        return Tr::tr("%1 has left the table.").arg(name);
    case Reason::IsBeggar:
        return Tr::tr("%1 is a beggar, and must settle their debts first.").arg(name);
    case Reason::NotABeggar:
        return Tr::tr("%1 is not a beggar.").arg(name);
    case Reason::LacksCash:
        return Tr::tr("%1 is %2 short.").arg(account, emsText({refusal.bound}));
    case Reason::SameAccount:
        return Tr::tr("Choose two different accounts.");
    case Reason::NotAGift:
        return Tr::tr("A gift goes from a citizen to another citizen or to a city.");
    case Reason::CannotBeUnpaid:
        return Tr::tr("Only a sum that a citizen owes, in a game with paper money, can be marked unpaid.");
    case Reason::NoPromise:
        return Tr::tr("No passer-by owes %1 anything.").arg(name);
    case Reason::NoShelter:
        return Tr::tr("%1’s city has no shelter.").arg(name);
    case Reason::TableFull:
        return Tr::tr("The table is full. Start a second game for a larger group.");
    case Reason::LastCitizen:
        return Tr::tr("%1 is the last citizen. End the game instead.").arg(name);
    case Reason::BankNotCounted:
        return Tr::tr("Only a citizen’s or a city’s notes can be counted.");
    }
    return {};
}

QStringList setupNotesFor(const State& opening) {
    const Options& options = *opening.options;
    QStringList notes{
        splitText(opening, City::A) + u' ' + splitText(opening, City::B),
        Tr::tr("Blue citizens earn %1 and red ones %2, and start with one salary. Each city starts with %3.")
            .arg(emsText(options.salaries.blue), emsText(options.salaries.red), emsText(options.cityFunds))};
    const qsizetype citizens = opening.citizens.size();
    if (citizens < 4)
        notes.append(Tr::tr("The printed rules ask for at least 4 citizens."));
    if (citizens > 10)
        notes.append(Tr::tr(
            "The printed rules stop at 10 citizens: two games in parallel would keep everyone busier."));
    if (citizensOf(opening, City::A).size() != citizensOf(opening, City::B).size())
        notes.append(Tr::tr("The printed rules ask for two cities of the same size."));
    else if (!halfAndHalf(opening, City::A) || !halfAndHalf(opening, City::B))
        notes.append(Tr::tr("The printed rules ask for as many red as blue citizens in each city."));
    return notes;
}

} // namespace croupier::cities
