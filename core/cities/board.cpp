#include "core/cities/board.h"

#include "core/cities/game.h"

namespace croupier::cities {
namespace {

constexpr int shortestTrack = 8;

bool lacksItsNumber(const Square& square) {
    return square.does == Does::Back ? !square.steps : takesAnAmount(square.does) && !square.amount;
}

Objection checkTrack(const QList<Square>& track) {
    for (qsizetype index = 0; index < track.size(); ++index) {
        const Square& square = track[index];
        const auto refusal = [&](Reason reason) {
            return Refusal{.reason = reason, .bound = index + 1, .text = square.name};
        };
        if ((square.does == Does::Start) != (index == 0))
            return refusal(Reason::StartMustBeFirst);
        if (lacksItsNumber(square))
            return refusal(Reason::SquareLacksNumber);
        if (square.does == Does::Back && *square.steps >= track.size())
            return refusal(Reason::BackTooFar);
    }
    if (std::none_of(track.begin(), track.end(),
                     [](const Square& square) { return square.does == Does::Tax; }))
        return Refusal{Reason::NoTaxSquare};
    return {};
}

} // namespace

const QList<Square>& trackOf(const Options& options, City city) {
    return city == City::B && !options.trackB.isEmpty() ? options.trackB : options.track;
}

int squareOf(const State& state, Seat seat) {
    const auto length = static_cast<int>(state.options->track.size());
    return ((state[seat].pawn.distance % length) + length) % length;
}

const Policy* coverOf(const State& state, City city, int square) {
    return state[city].covers.contains(square) ? findPolicy(*state.options, state[city].covers[square])
                                               : nullptr;
}

Square faceOf(const State& state, City city, int square) {
    const Policy* card = coverOf(state, city, square);
    return card ? card->instruction() : trackOf(*state.options, city)[square];
}

std::optional<int> ownSquare(const State& state, City city, const Policy& card) {
    const QList<Square>& track = trackOf(*state.options, city);
    for (int square = 0; square < track.size(); ++square)
        if (track[square].name == card.replaces && suitsACard(track[square].does) &&
            !coverOf(state, city, square))
            return square;
    return {};
}

Ems worthToACitizen(const Square& face) {
    if (face.does == Does::Bill || face.does == Does::Fee)
        return Ems() - *face.amount;
    return face.does == Does::Windfall || face.does == Does::Grant ? *face.amount : Ems();
}

QList<Seat> beggarsBeside(const State& state, Seat seat) {
    QList<Seat> beggars;
    for (const Seat other : state.circle.seats)
        if (state[other].beggar() && other != seat && !state[other].away() &&
            state[other].city == state[seat].city && squareOf(state, other) == squareOf(state, seat))
            beggars.append(other);
    return beggars;
}

QList<Seat> beggarsWaiting(const State& state) {
    QList<Seat> met = state.turn.beggarsMet;
    met.removeIf([&](Seat beggar) { return !beggarsBeside(state, state.turn.lastMover).contains(beggar); });
    return met;
}

Seat chooser(const State& state) {
    const Seat seat = state.turn.lastMover;
    if (!seat || state.council || state.ending != Ending::NotYet || state[seat].away() ||
        state[seat].beggar())
        return {};
    const bool mayGive = !beggarsWaiting(state).isEmpty() && canPay(state, accountOf(seat), {1});
    return mayGive || state.turn.mayChange == seat ? seat : Seat();
}

bool settlesFirst(const State& state, Seat seat) {
    return state[seat].beggar() && canPay(state, accountOf(seat), state[seat].debt());
}

Objection checkBoard(const Options& options) {
    for (const Policy& card : options.policies) {
        if (!suitsACard(card.does))
            return Refusal{.reason = Reason::NotForACard, .text = card.name};
        if (lacksItsNumber(card.instruction()))
            return Refusal{.reason = Reason::CardLacksAmount, .text = card.name};
    }
    if (options.guided && options.paperMoney)
        return Refusal{Reason::GuidedWithPaper};
    if (!options.guided && options.track.isEmpty())
        return {};
    if (options.track.size() < shortestTrack)
        return Refusal{.reason = Reason::TrackTooShort, .bound = shortestTrack};
    if (trackOf(options, City::B).size() != options.track.size())
        return Refusal{Reason::TracksDiffer};
    for (const City city : bothCities) {
        if (Objection objection = checkTrack(trackOf(options, city))) {
            objection->account = accountOf(city);
            return objection;
        }
    }
    return {};
}

QList<Account> gifteesOf(const State& state, Seat giver) {
    const City city = state[giver].city;
    if (state.council)
        return inCouncil(state, city) ? QList{accountOf(city)} : QList<Account>();
    QList<Account> beggars;
    for (const Seat seat : citizensOf(state, city))
        if (state.options->guided ? giver == state.turn.lastMover && beggarsWaiting(state).contains(seat)
                                  : state[seat].beggar())
            beggars.append(accountOf(seat));
    return beggars;
}

} // namespace croupier::cities
