#include "app/games/cities/wording.h"

#include "app/games/cities/kit.h"
#include "app/ground/wording/formats.h"
#include "core/cities/dealing.h"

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
        return Tr::tr("Lucky find");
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

QString instructionText(const Square& square) {
    const QString amount = emsText(square.amount.value_or(Ems()));
    switch (square.does) {
    case Does::Start:
        return Tr::tr("Draw your salary as you pass.");
    case Does::Tax:
        return Tr::tr("Pay your tax as you pass.");
    case Does::Change:
        return Tr::tr("You may move to the other city.");
    case Does::Bill:
        return Tr::tr("Pay %1 to the bank.").arg(amount);
    case Does::Fee:
        return Tr::tr("Pay %1 to your city.").arg(amount);
    case Does::Windfall:
        return Tr::tr("Receive %1 from the bank.").arg(amount);
    case Does::Grant:
        return Tr::tr("Receive %1 from your city.").arg(amount);
    case Does::LoseJob:
        return Tr::tr("You lose your job.");
    case Does::NewJob:
        return Tr::tr("If you are out of work, you get your first salary back.");
    case Does::Raise:
        return Tr::tr("If you have a job, your salary rises by %1.").arg(amount);
    case Does::Back:
        return Tr::tr("Go back %n square(s).", nullptr, *square.steps) + u' ' +
               Tr::tr("Nothing happens there.");
    case Does::Nothing:
        break;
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

QString percentText(double percent) {
    return Tr::tr("%1%").arg(qRound(percent));
}

QString cityText(City city) {
    return city == City::A ? "Equaland" : "Egoland";
}

QString colourText(Colour colour) {
    return labelFor(colourNames().write(colour));
}

QString awayText(const Citizen& citizen) {
    return citizen.left ? Tr::tr("left the table") : citizen.absent ? Tr::tr("absent") : QString();
}

QString accountText(Account account, const Names& names) {
    if (account == bank)
        return Tr::tr("the bank");
    return seatOf(account) ? names[seatOf(account)] : cityText(*cityOf(account));
}

QString accountName(Account account, const Names& names) {
    return account == bank ? labelFor("bank") : accountText(account, names);
}

QString accountCode(Account account) {
    return accountNames().write(account).toVariant().toString();
}

QString balanceText(const State& state, Account account) {
    const bool known = seatOf(account) ? cashKnown(state, seatOf(account))
                                       : account != bank && !state[*cityOf(account)].fundsUnknown;
    return known ? emsText(state.ledger.balance(account)) : QString();
}

QString policyText(const Options& options, const QString& id) {
    return retranslated(findPolicy(options, id)->name);
}

QString policyDetail(const Policy& policy) {
    QString effect;
    if (policy.effect == Effect::Welfare)
        effect = wording::labelled(labelFor("benefit"), emsText(*policy.benefit)) + u'.';
    else if (policy.effect && policy.text.isEmpty())
        effect = labelFor(effectNames().write(*policy.effect)) + u'.';
    const QString place =
        policy.replaces.isEmpty() ? QString() : Tr::tr("Replaces “%1”.").arg(retranslated(policy.replaces));
    return wording::joined({place, squareText(policy.instruction()), effect}, " ");
}

QString squareText(const Square& square) {
    return wording::joined({retranslated(square.text), instructionText(square)}, " ");
}

QString ratesText(const Brackets& brackets) {
    if (brackets.percent == brackets.upperPercent)
        return Tr::tr("Tax: %1 for all").arg(percentText(brackets.percent));
    return Tr::tr("Tax: %1, or %2 from %3")
        .arg(percentText(brackets.percent), percentText(brackets.upperPercent),
             wording::number(brackets.upperFrom.value));
}

QString assessmentText(const Assessment& assessment) {
    return assessment.base ? Tr::tr("%1 of %2")
                                 .arg(percentText(assessment.percent), wording::number(assessment.base.value))
                           : Tr::tr("no income");
}

QString purposeText(const Posting& posting, const Options& options) {
    const bool forAPolicy = posting.purpose == Purpose::Purchase ||
                            posting.purpose == Purpose::Contribution || posting.purpose == Purpose::Resale;
    return wording::withReason(purposeName(posting.purpose), forAPolicy ? policyText(options, posting.detail)
                                                                        : retranslated(posting.detail));
}

QString findText(const State& state, City city, int die) {
    const Ems find = beggarsFind(state, city, die);
    switch (die) {
    case 1:
        return Tr::tr("Robbed: the next gift goes to the city");
    case 2:
        return Tr::tr("%1 under a park bench").arg(emsText(find));
    case 4:
        return Tr::tr("The next passer-by gives %1").arg(emsText(promisedAlms));
    case 5:
        return find ? Tr::tr("Empty bottles, recycled for %1").arg(emsText(find))
                    : Tr::tr("Empty bottles, and nowhere to recycle them");
    case 6:
        return Tr::tr("%1 at the bottom of a bin").arg(emsText(find));
    default:
        return Tr::tr("Nothing but a long sleep");
    }
}

QString promptFor(const State& state, const Names& /*names*/) {
    if (finished(state)) {
        for (const City city : bothCities)
            if (state[city].bankrupt)
                return Tr::tr("%1 is bankrupt").arg(cityText(city));
        return uncounted(state).isEmpty() ? Tr::tr("The game is over")
                                          : Tr::tr("The game is over, with notes to count");
    }
    if (state.council && state.council->joint)
        return Tr::tr("Both councils sit");
    if (state.council)
        return (state.council->held ? Tr::tr("Emergency council of %1") : Tr::tr("Council of %1"))
            .arg(cityText(state.council->city));
    const QString due = councilsDueText(state);
    return due.isEmpty() ? Tr::tr("Record what happens on the board") : due;
}

QString councilsDueText(const State& state) {
    if (state[City::A].councilDue && state[City::B].councilDue)
        return Tr::tr("Both cities may hold a council");
    for (const City city : bothCities)
        if (state[city].councilDue)
            return Tr::tr("%1 may hold a council").arg(cityText(city));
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
    if (citizens > citizensToATable)
        notes.append(Tr::tr(
            "The printed rules stop at 10 citizens: make a class of them, and they play at several tables."));
    if (citizensOf(opening, City::A).size() != citizensOf(opening, City::B).size())
        notes.append(Tr::tr("The printed rules ask for two cities of the same size."));
    else if (!halfAndHalf(opening, City::A) || !halfAndHalf(opening, City::B))
        notes.append(Tr::tr("The printed rules ask for as many red as blue citizens in each city."));
    return notes;
}

} // namespace croupier::cities
