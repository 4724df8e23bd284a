#include "core/cities/guide.h"

#include "core/cities/board.h"

namespace croupier::cities {

void Guide::operator()(const OpeningRoll& entry) {
    Turn& turn = m_state.turn;
    m_thrown = entry;
    turn.toRoll.removeAll(entry.player);
    if (entry.die > turn.bestRoll) {
        turn.bestRoll = entry.die;
        turn.bestRollers.clear();
    }
    if (entry.die == turn.bestRoll)
        turn.bestRollers.append(entry.player);
    settleTheOpening();
}

void Guide::settleTheOpening() {
    Turn& turn = m_state.turn;
    if (turn.player || !turn.toRoll.isEmpty())
        return;
    turn.toRoll = turn.bestRollers.isEmpty() ? present(m_state) : std::exchange(turn.bestRollers, {});
    std::sort(turn.toRoll.begin(), turn.toRoll.end());
    turn.bestRoll = 0;
    if (turn.toRoll.size() == 1)
        turn.player = turn.starter = turn.toRoll.takeFirst();
}

void Guide::operator()(const Roll& entry) {
    Turn& turn = m_state.turn;
    m_thrown = entry;
    turn.lastMover = entry.player;
    turn.landed.reset();
    (*this)(Decline{});
    if (settlesFirst(m_state, entry.player))
        m_banker(Settle{{entry.player}});
    if (m_state[entry.player].beggar()) {
        m_banker(BeggarRoll{entry});
        pawn(entry.player).resting = true;
        passTheDie();
        return;
    }
    turn.stepsLeft = entry.die;
    walk();
}

// Stops at an emergency council with its steps still to go, and is called again when that closes.
void Guide::walk() {
    Turn& turn = m_state.turn;
    const Seat seat = turn.player;
    m_outcome.trail = {squareOf(m_state, seat)};
    while (!interrupted() && *turn.stepsLeft > 0 && !m_state[seat].beggar()) {
        --*turn.stepsLeft;
        cross(seat);
        m_outcome.trail.append(squareOf(m_state, seat));
        if (!interrupted())
            payPromises(seat);
    }
    if (interrupted())
        return;
    turn.stepsLeft.reset();
    land(seat);
    passTheDie();
}

void Guide::cross(Seat seat) {
    Pawn& moved = pawn(seat);
    // Ground that was covered before being sent back posts nothing.
    if (++moved.distance <= moved.furthest)
        return;
    moved.furthest = moved.distance;
    const City city = m_state[seat].city;
    const int square = squareOf(m_state, seat);
    const Does does = trackOf(*m_state.options, city)[square].does;
    const Policy* covered = coverOf(m_state, city, square);
    if (does != Does::Start && does != Does::Tax)
        return;
    if (!covered && !income(m_state, seat))
        m_outcome.passedWithoutIncome = true;
    if (covered)
        m_outcome.savings.append(
            {seat, city, covered->id,
             does == Does::Tax ? assess(m_state, seat).amount() : Ems() - income(m_state, seat)});
    if (does == Does::Start)
        covered ? m_banker.countLap(seat) : m_banker(Salary{{seat}});
    else
        covered ? m_banker.countPass({seat, city}) : m_banker(Tax{seat});
}

void Guide::payPromises(Seat seat) {
    for (const Seat beggar : beggarsBeside(m_state, seat))
        if (m_state[beggar].promised && !m_state[seat].beggar() &&
            canPay(m_state, accountOf(seat), promisedAlms))
            m_banker(PasserBy{seat, beggar});
}

void Guide::land(Seat seat) {
    const City city = m_state[seat].city;
    const int square = squareOf(m_state, seat);
    const Square face = faceOf(m_state, city, square);
    if (const Policy* card = coverOf(m_state, city, square))
        m_outcome.savings.append(
            {seat, city, card->id,
             worthToACitizen(face) - worthToACitizen(trackOf(*m_state.options, city)[square])});
    m_state.turn.landed = m_outcome.landed = face;
    const Ems salary = m_state[seat].salary;
    carryOut(seat, face);
    if (m_state[seat].salary != salary)
        m_outcome.newSalary = m_state[seat].salary;
    m_state.turn.beggarsMet = beggarsBeside(m_state, seat);
}

void Guide::carryOut(Seat seat, const Square& square) {
    const Citizen citizen = m_state[seat];
    const Ems amount = square.amount.value_or(Ems());
    const auto pay = [&](Account from, Account to) { m_banker(Pay{{from, to, amount}, square.name}); };
    switch (square.does) {
    case Does::Bill:
    case Does::Fee:
        pay(accountOf(seat), square.does == Does::Bill ? bank : accountOf(citizen.city));
        break;
    case Does::Windfall:
    case Does::Grant:
        pay(square.does == Does::Windfall ? bank : accountOf(citizen.city), accountOf(seat));
        break;
    case Does::LoseJob:
        m_banker(SetSalary{seat, {}});
        break;
    case Does::NewJob:
        if (!citizen.salary)
            m_banker(
                SetSalary{seat, citizenFor({{}, citizen.city, citizen.colour}, *m_state.options).salary});
        break;
    case Does::Raise:
        if (citizen.salary)
            m_banker(SetSalary{seat, std::min(citizen.salary + amount, Ems{someEms.max})});
        break;
    case Does::Back:
        for (int step = 0; step < *square.steps; ++step) {
            --pawn(seat).distance;
            m_outcome.trail.append(squareOf(m_state, seat));
        }
        break;
    case Does::Change:
        m_state.turn.mayChange = seat;
        break;
    case Does::Nothing:
    case Does::Start:
    case Does::Tax:
        break;
    }
}

void Guide::passTheDie() {
    Turn& turn = m_state.turn;
    if (turn.player == turn.starter)
        turn.order = m_state.circle;
    turn.player = turn.order.after(turn.player);
    turn.round += turn.player == turn.starter ? 1 : 0;
}

void Guide::findWhoIsNext() {
    Turn& turn = m_state.turn;
    const std::optional<int>& lastRound = m_state.options->turns;
    while (turn.player && !interrupted()) {
        if (lastRound && turn.round > *lastRound) {
            m_banker.finish(Ending::Turns);
            return;
        }
        const bool rests = std::exchange(pawn(turn.player).resting, false) && m_state[turn.player].beggar() &&
                           !settlesFirst(m_state, turn.player);
        if (!rests && !m_state[turn.player].away())
            return;
        if (!m_state[turn.player].away())
            m_outcome.missedTurns.append(turn.player);
        passTheDie();
    }
}

void Guide::keepTheRoll() {
    if (m_thrown)
        m_state.turn.thrown = std::make_shared<const Thrown>(Thrown{*m_thrown, m_outcome});
}

void Guide::operator()(const BuyPolicy& entry) {
    m_banker(entry);
    m_state.towns.at(static_cast<size_t>(m_outcome.council->city))
        .covers.insert(*entry.square - 1, entry.policy);
}

void Guide::operator()(const SellPolicy& entry) {
    m_banker(entry);
    QMap<int, QString>& covers = m_state.towns.at(static_cast<size_t>(m_outcome.council->city)).covers;
    covers.remove(covers.key(entry.policy));
}

void Guide::operator()(const CloseCouncil& entry) {
    m_banker(entry);
    if (!m_state.turn.stepsLeft || interrupted())
        return;
    m_thrown = *m_state.turn.thrown;
    payPromises(m_state.turn.player);
    walk();
}

void Guide::operator()(const MoveCity& entry) {
    m_banker(entry);
    m_state.turn.mayChange = {};
}

void Guide::operator()(const Give& entry) {
    m_banker(entry);
    if (seatOf(entry.from) == m_state.turn.lastMover)
        m_state.turn.beggarsMet.removeAll(seatOf(entry.to));
}

void Guide::operator()(const Decline& /*entry*/) {
    m_state.turn.mayChange = {};
    m_state.turn.beggarsMet.clear();
}

// Within the same lap, and nothing is posted on the way.
void Guide::operator()(const Shelter& entry) {
    m_banker(entry);
    const QMap<int, QString>& covers = m_state[m_state[entry.player].city].covers;
    const auto shelter = std::find_if(covers.begin(), covers.end(), [&](const QString& id) {
        return findPolicy(*m_state.options, id)->effect == Effect::Shelter;
    });
    put(entry.player, shelter.key() - squareOf(m_state, entry.player));
}

// By the shorter way round, so that a square just past Start is in the next lap.
void Guide::operator()(const PlacePawn& entry) {
    const auto length = static_cast<int>(m_state.options->track.size());
    const int ahead = (entry.square - 1 - squareOf(m_state, entry.player) + length) % length;
    put(entry.player, 2 * ahead > length ? ahead - length : ahead);
    if (m_state.turn.mayChange == entry.player)
        m_state.turn.mayChange = {};
}

void Guide::put(Seat seat, int squaresOn) {
    Pawn& moved = pawn(seat);
    moved.distance += squaresOn;
    moved.furthest = std::max(moved.furthest, moved.distance);
}

void Guide::operator()(const Leave& entry) {
    m_banker(entry);
    stopWaitingFor(entry.player);
}

void Guide::operator()(const Absent& entry) {
    m_banker(entry);
    stopWaitingFor(entry.player);
}

void Guide::stopWaitingFor(Seat seat) {
    m_state.turn.toRoll.removeAll(seat);
    m_state.turn.bestRollers.removeAll(seat);
    settleTheOpening();
}

} // namespace croupier::cities
