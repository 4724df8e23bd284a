#include "app/games/open/wording.h"

namespace croupier::open {

QString refusalText(const Refusal& refusal, const Names& names) {
    const QString bound = wording::number(refusal.bound);
    const QString limit = wording::number(Points{refusal.bound});
    const QString off = wording::number(Points{std::abs(refusal.amount)});
    switch (std::any_cast<Reason>(refusal.reason)) {
    case Reason::NotInOneTeam:
        return Tr::tr("Seat %1 must be in exactly one team.").arg(refusal.seat.number);
    case Reason::NoSuchTeam:
        return Tr::tr("There is no team %1.").arg(refusal.amount);
    case Reason::TableFull:
        return Tr::tr("The table has seats for %1.").arg(bound);
    case Reason::OneNumberEach:
        return Tr::tr("A round needs one number for each side: %1 in all.").arg(bound);
    case Reason::OneResultEach:
        return Tr::tr("A result needs one line for each player: %1 in all.").arg(bound);
    case Reason::WrongSum:
        return refusal.amount > 0
                   ? Tr::tr("This round should add up to %1, and is %2 over.").arg(limit, off)
                   : Tr::tr("This round should add up to %1, and is %2 short.").arg(limit, off);
    case Reason::SideLeft:
        return Tr::tr("%1 has left, so that side’s points must be 0.").arg(names[refusal.seat]);
    case Reason::AlreadyLeft:
        return Tr::tr("%1 has left the table.").arg(names[refusal.seat]);
    case Reason::SameAccount:
        return Tr::tr("The payer and the payee are the same.");
    case Reason::PotTooSmall:
        return Tr::tr("The pot holds only %1.").arg(limit);
    case Reason::NoAmount:
        return Tr::tr("The amount must be more than 0.");
    case Reason::NoBank:
        return Tr::tr("This table has no bank.");
    case Reason::NeverLeft:
        return Tr::tr("%1 is still at the table.").arg(names[refusal.seat]);
    case Reason::OtherScoring:
        return Tr::tr("This table is not scored that way.");
    case Reason::TarotNeedsPlayers:
        return Tr::tr("Tarot takes at least %1 players, and no teams.").arg(bound);
    case Reason::BeloteNeedsTwoSides:
        return Tr::tr("Belote takes two teams, with everybody in one of them.");
    case Reason::WrongNumberInPlay:
        return Tr::tr("A deal has 3 to 5 players, not %1. Say who sits it out.").arg(refusal.amount);
    case Reason::SitsOut:
        return Tr::tr("%1 sits this deal out.").arg(names[refusal.seat]);
    case Reason::PartnerNeedsFive:
        return Tr::tr("The taker has a partner only with five in play.");
    case Reason::NotAHalf:
        return Tr::tr("Tarot is counted in whole points and halves.");
    case Reason::EmptySheet:
        return Tr::tr("The sheet needs a row to fill in.");
    case Reason::BadFormula:
        return Tr::
            tr("The formula of “%1” cannot be read. It may use x, the rows above it (r1, r2…), and a full stop for decimals.")
                .arg(refusal.text);
    case Reason::NoSuchRow:
        return Tr::tr("The sheet’s last row is number %1.").arg(bound);
    case Reason::RowIsWorkedOut:
        return Tr::tr("“%1” is worked out from other rows.").arg(refusal.text);
    case Reason::RowIsFilled:
        return Tr::tr("%1 has already filled “%2”.").arg(names[refusal.seat], refusal.text);
    case Reason::NotInRow:
        return Tr::tr("“%1” takes a whole number from 0 to %2.").arg(refusal.text, bound);
    case Reason::StacksAreOff:
        return (refusal.amount > 0 ? Tr::tr("The stacks add up to %1 more than was bought.")
                                   : Tr::tr("The stacks add up to %1 less than was bought."))
            .arg(amountText({std::abs(refusal.amount)}, {.unit = refusal.text}));
    case Reason::NoTie:
        return Tr::tr("There is no tie to settle.");
    case Reason::TargetIsPassed:
        return Tr::tr("Somebody has already reached %1.").arg(wording::number(Points{refusal.amount}));
    }
    return {};
}

} // namespace croupier::open
