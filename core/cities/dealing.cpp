#include "core/cities/dealing.h"

namespace croupier::cities {

std::optional<Newcomer> citizenAt(int post) {
    if (post >= Post::BankerA)
        return {};
    return Newcomer{{}, static_cast<City>(post / 2), static_cast<Colour>(post % 2)};
}

QList<Place> deal(int pupils, bool bankersInPairs, int tables) {
    constexpr int fewestCitizens = 4;
    const int bankers = static_cast<int>(bankersPosts.size()) * (bankersInPairs ? 2 : 1);
    if (tables == 0)
        tables = std::max(1, (pupils + citizensToATable + bankers - 1) / (citizensToATable + bankers));
    // Citizens go two by two, one to each city. An odd pupil makes one pair of bankers more, or one less.
    const int wanted = (pupils - (tables * bankers) + (bankersInPairs ? 1 : 0)) / 2;
    const int couples = std::max(wanted, std::min(pupils, tables * fewestCitizens) / 2);
    QList<Place> places;
    for (int table = 0; table < tables; ++table) {
        QList<Newcomer> placed;
        for (int count = 2 * ((couples + tables - 1 - table) / tables); count > 0; --count) {
            placed.append(evenPlace(placed));
            // Where a city cannot be half blue, the tables take turns at which has more.
            const City city = placed.last().city;
            places.append({table, postOf(table % 2 == 0 ? city : otherThan(city), placed.last().colour)});
        }
    }
    for (int banker = 0; places.size() < pupils; ++banker)
        places.append(
            {tables - 1 - (banker % tables), bankersPosts.at(banker / tables % bankersPosts.size())});
    return places;
}

int householdsFor(int pupils) {
    return std::clamp((pupils + 15) / 16 * 4, 4, maxCitizens);
}

QList<Newcomer> households(int count) {
    QList<Newcomer> all;
    for (int index = 0; index < count; ++index)
        all.append({{}, 2 * index < count ? City::A : City::B, bothColours.at(index % 2)});
    return all;
}

Newcomer evenPlace(const QList<Newcomer>& placed) {
    const auto crowding = [&](const Newcomer& place) {
        std::array<int, 3> alike{};
        for (const Newcomer& other : placed) {
            alike[0] += other.city == place.city ? 1 : 0;
            alike[1] += other.city == place.city && other.colour == place.colour ? 1 : 0;
            alike[2] += other.colour == place.colour ? 1 : 0;
        }
        return alike;
    };
    Newcomer best;
    for (const City city : bothCities)
        for (const Colour colour : bothColours)
            if (const Newcomer place{{}, city, colour}; crowding(place) < crowding(best))
                best = place;
    return best;
}

Newcomer evenPlace(const State& state) {
    QList<Newcomer> placed;
    for (const Seat seat : present(state))
        placed.append({{}, state[seat].city, state[seat].colour});
    return evenPlace(placed);
}

double turnsToALap(const Options& options) {
    constexpr double meanRoll = 3.5;
    constexpr qsizetype usualSquares = 20;
    return static_cast<double>(options.track.isEmpty() ? usualSquares : options.track.size()) / meanRoll;
}

int turnsThatFit(const Options& options, qsizetype citizens, int minutes) {
    constexpr double secondsToATurn = 15;
    const double councilsShare = options.councilSeconds / (passesNeeded(options) * turnsToALap(options));
    const double round =
        (secondsToATurn + councilsShare) * static_cast<double>(std::max<qsizetype>(1, citizens));
    return std::max(1, static_cast<int>(minutes * 60 / round));
}

Limit nearestLimit(const State& state) {
    const Options& options = *state.options;
    // In turns from now.
    QList<std::pair<double, Limit>> limits;
    if (options.guided && options.turns)
        limits.append({*options.turns - state.turn.round + 1, Limit::Turns});
    if (options.laps)
        limits.append({(*options.laps - mostLaps(state)) * turnsToALap(options), Limit::Laps});
    if (options.minutes)
        limits.append({turnsThatFit(options, present(state).size(), *options.minutes) + 0.5, Limit::Clock});
    return limits.isEmpty() ? Limit::None : std::ranges::min(limits).second;
}

} // namespace croupier::cities
