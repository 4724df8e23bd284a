#include "core/open/keeper.h"

namespace croupier::open {

Objection Keeper::doubleTheCloser(Seat closer, QList<Points>& points) {
    if (!m_state.is(Scoring::Skyjo))
        return Refusal{Reason::OtherScoring};
    if (Objection objection = checkPresent(closer))
        return objection;
    const int own = m_state.sideOf(closer);
    m_outcome.doubled = points[own] > Points() && std::ranges::any_of(m_state.playing(), [&](int side) {
                            return side != own && points[side] <= points[own];
                        });
    if (m_outcome.doubled)
        points[own] += points[own];
    return {};
}

Objection Keeper::checkInPlay(const TarotDeal& deal) const {
    const Seat partner = deal.partner.value_or(deal.taker);
    for (const Seat seat : deal.out)
        if (Objection objection = checkSeat(seat, m_state.players()))
            return objection;
    for (const Seat seat : {deal.taker, partner}) {
        if (Objection objection = checkPresent(seat))
            return objection;
        if (deal.out.contains(seat))
            return Refusal{.reason = Reason::SitsOut, .seat = seat};
    }
    const auto inPlay =
        std::ranges::count_if(present(m_state), [&](Seat seat) { return !deal.out.contains(seat); });
    if (inPlay < fewestAtTarot || inPlay > mostAtTarot)
        return Refusal{.reason = Reason::WrongNumberInPlay, .amount = inPlay};
    return partner != deal.taker && inPlay < mostAtTarot ? Refusal{Reason::PartnerNeedsFive} : Objection();
}

Objection Keeper::operator()(const TarotDeal& entry) {
    if (!m_state.is(Scoring::Tarot))
        return Refusal{Reason::OtherScoring};
    if (Objection objection = checkInPlay(entry))
        return objection;
    if (!(entry.points + entry.points).isWhole())
        return Refusal{Reason::NotAHalf};
    const Points share = Points::whole(countOf(entry).share());
    QList<Points> points(m_state.sides.size());
    m_state.satOut = 0;
    for (const Seat seat : present(m_state)) {
        m_state.satOut += entry.out.contains(seat) ? 1 : 0;
        if (seat == entry.taker || entry.out.contains(seat))
            continue;
        points[m_state.sideOf(seat)] = seat == entry.partner ? share : -share;
        points[m_state.sideOf(entry.taker)] -= points[m_state.sideOf(seat)];
    }
    addRound(points);
    return {};
}

Objection Keeper::operator()(const BeloteDeal& entry) {
    if (!m_state.is(Scoring::Belote))
        return Refusal{Reason::OtherScoring};
    for (const Seat seat : {entry.taker, entry.belote.value_or(entry.taker)})
        if (Objection objection = checkPresent(seat))
            return objection;
    if (m_state.playing().size() != 2)
        return Refusal{Reason::BeloteNeedsTwoSides};
    if (!entry.points && !entry.capot)
        return Refusal{.reason = Fault::MissingField, .field = "points"};
    const int takers = m_state.sideOf(entry.taker);
    const BeloteCount& count = m_outcome.belote = countOf(
        entry, takers, entry.belote ? m_state.sideOf(*entry.belote) : -1, m_state.heldOver, m_state.options);
    m_state.heldOver = count.heldOver;
    QList<Points> points(2, Points::whole(count.defenceScore));
    points[takers] = Points::whole(count.takersScore);
    addRound(points);
    return {};
}

Objection Keeper::operator()(const Fill& entry) {
    const QList<Category>& sheet = m_state.options.sheet;
    if (!m_state.is(Scoring::Categories))
        return Refusal{Reason::OtherScoring};
    if (entry.row > sheet.size())
        return Refusal{.reason = Reason::NoSuchRow, .bound = sheet.size()};
    if (!m_state.plays(m_state.sideOf(entry.player)))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
    const Category& row = sheet[entry.row - 1];
    Side& side = sideOf(entry.player);
    if (!isTyped(row))
        return Refusal{.reason = Reason::RowIsWorkedOut, .text = row.name};
    if (side.cells[entry.row - 1].entry != 0)
        return Refusal{.reason = Reason::RowIsFilled, .seat = entry.player, .text = row.name};
    if (row.most &&
        (!entry.value.isWhole() || entry.value < Points() || entry.value > Points::whole(*row.most)))
        return Refusal{.reason = Reason::NotInRow, .bound = *row.most, .text = row.name};
    const auto sum = [&] {
        Points all;
        for (const Cell& cell : std::as_const(side.cells))
            all += cell.points.value_or(Points());
        return all;
    };
    const Points before = sum();
    side.cells[entry.row - 1] = {m_entry, entry.value};
    workOut(sheet, side.cells);
    side.fromRounds += sum() - before;
    post(bank, side.account(), sum() - before);
    return {};
}

Objection Keeper::operator()(const BuyIn& entry) {
    const bool cash = m_state.is(Scoring::Cash);
    if (!cash && !m_state.is(Scoring::Knockout))
        return Refusal{Reason::OtherScoring};
    if (cash && !entry.amount)
        return Refusal{Reason::NoAmount};
    Side& side = sideOf(entry.player);
    if (std::exchange(side.counted, false) && cash)
        side.pocketed = m_state.ledger.balance(side.account());
    side.bought += cash ? entry.amount : Points();
    ++side.rebuys;
    post(bank, side.account(), entry.amount);
    bringBack(entry.player);
    return {};
}

Objection Keeper::operator()(const CashOut& entry) {
    if (!m_state.is(Scoring::Cash) && !m_state.is(Scoring::Knockout))
        return Refusal{Reason::OtherScoring};
    if (m_state.fallen.contains(m_state.sideOf(entry.player)))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
    Side& side = sideOf(entry.player);
    side.counted = true;
    post(bank, side.account(),
         side.pocketed + side.assets + entry.amount - m_state.ledger.balance(side.account()));
    return {};
}

Objection Keeper::operator()(const Assets& entry) {
    if (!m_state.is(Scoring::Knockout))
        return Refusal{Reason::OtherScoring};
    if (m_state.fallen.contains(m_state.sideOf(entry.player)))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
    Side& side = sideOf(entry.player);
    side.counted = true;
    post(bank, side.account(), entry.amount - std::exchange(side.assets, entry.amount));
    return {};
}

Objection Keeper::operator()(const KnockOut& entry) {
    if (!m_state.is(Scoring::Knockout))
        return Refusal{Reason::OtherScoring};
    if (m_state.fallen.contains(m_state.sideOf(entry.player)))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
    if (Objection objection = checkAccounts(accountOf(entry.player), entry.to))
        return objection;
    if (seatOf(entry.to) && !m_state.plays(m_state.sideOf(seatOf(entry.to))))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = seatOf(entry.to)};
    Side& side = sideOf(entry.player);
    side.counted = false;
    post(side.account(), bank, std::exchange(side.assets, {}));
    const Points held = m_state.ledger.balance(side.account());
    // The pot may not go below zero.
    post(side.account(), entry.to == pot && held < Points() ? bank : entry.to, held);
    for (const Seat seat : std::as_const(side.seats))
        if (!m_state.left.contains(seat))
            remove(seat);
    return {};
}

} // namespace croupier::open
