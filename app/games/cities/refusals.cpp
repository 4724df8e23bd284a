#include "app/games/cities/kit.h"
#include "app/games/cities/wording.h"

#include "app/ground/wording/formats.h"

namespace croupier::cities {

QString refusalText(const Refusal& refusal, const Names& names) {
    const QString name = names[refusal.seat];
    const QString account = accountText(refusal.account, names);
    const QString card = retranslated(refusal.text);
    const QString square =
        Tr::tr("Square %1 of %2, “%3”,").arg(QString::number(refusal.bound), account, card);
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
        return Tr::tr("The contributions exceed the price by %1.").arg(emsText({refusal.amount}));
    case Reason::HasLeft:
        return Tr::tr("%1 has left the table.").arg(name);
    case Reason::IsAbsent:
        return Tr::tr("%1 is absent.").arg(name);
    case Reason::IsHere:
        return Tr::tr("%1 is already at the table.").arg(name);
    case Reason::IsBeggar:
        return Tr::tr("%1 is in debt, and must repay first.").arg(name);
    case Reason::NotABeggar:
        return Tr::tr("%1 owes nothing.").arg(name);
    case Reason::LacksCash:
        return Tr::tr("%1 is %2 short.").arg(account, emsText({refusal.amount}));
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
        return wording::elided(Tr::tr("%1 is the last citizen. End the game instead."), name).arg(name);
    case Reason::BankNotCounted:
        return Tr::tr("Only a citizen’s or a city’s notes can be counted.");
    case Reason::RatesAreFixed:
        return Tr::tr("In this game, councils do not vote on their tax rates.");
    case Reason::NotGuided:
        return Tr::tr("Only a guided game has rolls and pawns.");
    case Reason::TheBoardDoesThat:
        return Tr::tr("In a guided game, that follows from a roll.");
    case Reason::NotTheirTurn:
        return Tr::tr("It is not for %1 to roll now.").arg(name);
    case Reason::NoChanceToChange:
        return Tr::tr("%1 has not just landed on a chance to change.").arg(name);
    case Reason::NothingToChoose:
        return Tr::tr("%1 has nothing to choose just now.").arg(name);
    case Reason::NoSuchSquare:
        return Tr::tr("The board has only %1 squares.").arg(refusal.bound);
    case Reason::SquareTaken:
        return Tr::tr("“%1” already covers that square.").arg(card);
    case Reason::NeedsConfirmation:
        return Tr::tr("Covering “%1” stops its payments, and has to be confirmed.").arg(card);
    case Reason::GuidedWithPaper:
        return Tr::tr("Guided play keeps everyone’s cash, so it goes without paper money.");
    case Reason::TrackTooShort:
        return Tr::tr("A board needs at least %1 squares.").arg(refusal.bound);
    case Reason::TracksDiffer:
        return Tr::tr("The two cities need the same number of squares.");
    case Reason::StartMustBeFirst:
        return Tr::tr("%1 is out of place: Start is the first square, and only that one.").arg(square);
    case Reason::NoTaxSquare:
        return Tr::tr("%1 needs a Tax square.").arg(account);
    case Reason::SquareLacksNumber:
        return Tr::tr("%1 needs its amount, or its number of squares back.").arg(square);
    case Reason::BackTooFar:
        return Tr::tr("%1 sends a player back a whole lap or more.").arg(square);
    case Reason::NotForACard:
        return Tr::tr("The card “%1” cannot be Start or Tax, or send a player back.").arg(card);
    case Reason::CardLacksAmount:
        return Tr::tr("The card “%1” needs its amount.").arg(card);
    }
    return {};
}

} // namespace croupier::cities
