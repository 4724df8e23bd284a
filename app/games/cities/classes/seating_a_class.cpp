#include "app/games/cities/classes/seating_a_class.h"

#include "app/games/cities/end_time.h"
#include "app/gatherings/attendance.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "core/cities/dealing.h"
#include "db/seating.h"

namespace croupier::cities {
namespace {

constexpr int lessonMinutes = 30;

QString householdName(int number) {
    return Tr::tr("Household %1").arg(number);
}

QList<Newcomer> householdsOf(const Plan& plan) {
    int count = 4;
    for (const Guest& guest : plan.guests)
        count = std::max(count, ((guest.place.value_or(Place()).post / 4) + 1) * 4);
    QList<Newcomer> all = households(count);
    for (int index = 0; index < count; ++index)
        all[index].name = householdName(index + 1);
    return all;
}

QList<Newcomer> citizensAt(const Plan& plan, int table) {
    if (plan.way == way::oneScreen)
        return householdsOf(plan);
    QList<Newcomer> citizens;
    for (const Guest& guest : plan.guests)
        if (guest.place && !guest.absent && guest.place->table == table)
            if (const std::optional<Newcomer> citizen = citizenAt(guest.place->post))
                citizens.append({guest.name, citizen->city, citizen->colour});
    return citizens;
}

QString remarkAboutATable(const Plan& plan, int table) {
    const auto count = [&](City city, Colour colour) {
        return plan.namesAt({table, postOf(city, colour)}).size();
    };
    const auto size = [&](City city) { return count(city, Colour::Blue) + count(city, Colour::Red); };
    if (size(City::A) != size(City::B))
        return Tr::tr("The printed rules ask for two cities of the same size.");
    if (size(City::A) + size(City::B) > citizensToATable)
        return Tr::tr("The printed rules stop at 10 citizens.");
    for (const City city : bothCities)
        if (size(city) > 1 && (count(city, Colour::Blue) == 0 || count(city, Colour::Red) == 0))
            return Tr::tr("Everybody in %1 has the same colour.").arg(cityText(city));
    const auto vacant = std::ranges::count_if(bankersPosts, [&](Post post) {
        return plan.namesAt({table, post}).isEmpty();
    });
    return vacant == 1 || vacant == 2 ? Tr::tr("A bank has no banker.") : QString();
}

QString peopleOf(const Session& session, City city) {
    const State& state = stateOf(session.position());
    const Names names = namesOf(session);
    QStringList lines;
    for (const Seat seat : citizensOf(state, city))
        if (const QStringList members = holdersOf(session.header(), householdKey(seat)); !members.isEmpty())
            lines.append(
                wording::labelled(wording::withReason(names[seat], colourText(state[seat].colour).toLower()),
                                  members.join(", ")));
    return lines.isEmpty() ? names.list(citizensOf(state, city)) : lines.join(u'\n');
}

QStringList signsOf(const State& state, const Names& names) {
    QList<Seat> inDebt = present(state);
    inDebt.removeIf([&](Seat seat) { return !state[seat].beggar(); });
    QStringList signs{councilsDueText(state), inDebt.isEmpty()
                                                  ? QString()
                                                  : wording::labelled(Tr::tr("In debt"), names.list(inDebt))};
    signs.removeAll(QString());
    return finished(state) ? QStringList() : signs;
}

struct SeatingAClass final : GameGathering {
    [[nodiscard]] QStringList ways() const override { return {way::oneScreen, way::tables, way::pairs}; }

    [[nodiscard]] Terms terms(const QString& wanted, QJsonObject options, bool chosen) const override {
        const bool oneScreen = wanted == way::oneScreen;
        if (chosen && (oneScreen || options.value("one_screen").toBool())) {
            options.insert("minutes", lessonMinutes);
            for (const char* key : {"guided", "turns", "laps", "paper_money"})
                options.insert(key, rules().defaultOptions().value(key));
        }
        if (chosen && options.value("council_seconds") == Options().councilSeconds)
            options.insert("council_seconds", lessonCouncilSeconds);
        options.insert("one_screen", oneScreen);
        if (oneScreen)
            return {options, {"vote_rates", "council_seconds"}, {"guided", "turns", "laps", "paper_money"}};
        return {options, {"laps", "paper_money", "guided"}};
    }

    [[nodiscard]] QList<Place> deal(const QString& wanted, int people, int tables) const override {
        if (wanted != way::oneScreen)
            return cities::deal(people, wanted == way::pairs, tables);
        const int count = householdsFor(people);
        QList<Place> places;
        // From one city to the other, so that each has as many hands.
        for (int pupil = 0; pupil < people; ++pupil)
            places.append({0, (pupil % 2 * count / 2) + (pupil % count / 2)});
        return places;
    }

    [[nodiscard]] QList<PostName> posts(const Plan& plan) const override {
        QList<PostName> all;
        if (plan.way == way::oneScreen) {
            for (const Newcomer& each : householdsOf(plan))
                all.append({each.name + " · " + groupText(each.city, each.colour),
                            each.name + " · " + cityText(each.city), colourNames().write(each.colour)});
            return all;
        }
        for (const City city : bothCities)
            for (const Colour colour : bothColours)
                all.append({groupText(city, colour), cityText(city), colourNames().write(colour)});
        const QStringList names{Tr::tr("%1’s banker").arg(cityText(City::A)),
                                Tr::tr("%1’s banker").arg(cityText(City::B)), Tr::tr("Game banker")};
        for (qsizetype index = 0; index < names.size(); ++index)
            all.append({names[index], Tr::tr("The bankers"), {}, labelFor(bankersKeys()[index])});
        return all;
    }

    // The smallest household, or the smallest table.
    [[nodiscard]] Place vacancy(const Plan& plan) const override {
        QList<Place> places;
        if (plan.way == way::oneScreen) {
            for (int post = 0; post < householdsOf(plan).size(); ++post)
                places.append({0, post});
            return std::ranges::min(places, {},
                                    [&](const Place& place) { return plan.namesAt(place).size(); });
        }
        for (int table = 0; table < plan.tables.size(); ++table) {
            const Newcomer even = evenPlace(citizensAt(plan, table));
            places.append({table, postOf(even.city, even.colour)});
        }
        return std::ranges::min(places, {},
                                [&](const Place& place) { return citizensAt(plan, place.table).size(); });
    }

    [[nodiscard]] QString remark(const Plan& plan, int table) const override {
        if (plan.way != way::oneScreen)
            return remarkAboutATable(plan, table);
        const Place smallest = vacancy(plan);
        return plan.namesAt(smallest).isEmpty()
                   ? Tr::tr("%1 has nobody. Move a pupil there, or roll for it yourself.")
                         .arg(householdName(smallest.post + 1))
                   : QString();
    }

    [[nodiscard]] Result<Header> header(const Plan& plan, int table, QJsonObject options) const override {
        const QList<Newcomer> citizens = citizensAt(plan, table);
        QJsonObject preferences;
        if (plan.way == way::oneScreen) {
            Options read;
            json::Object<Options>::errorReading(options, read);
            options.insert("guided", true);
            options.insert("laps", QJsonValue());
            options.insert("turns",
                           turnsThatFit(read, citizens.size(), read.minutes.value_or(lessonMinutes)));
            for (int post = 0; post < citizens.size(); ++post)
                preferences.insert(householdKey(Seat::at(post)),
                                   plan.namesAt({table, post}).join(", ").left(limits::textLength));
        } else {
            for (const Post post : bankersPosts)
                preferences.insert(bankersKeys()[post - BankerA],
                                   plan.namesAt({table, post}).join(", ").left(limits::textLength));
        }
        Result<Header> made =
            newHeader(rules(), json::ListOf<json::Object<Newcomer>>().write(citizens).toArray(), options);
        if (made) {
            made->preferences = preferences;
            made->title = plan.way == way::oneScreen ? labelFor("one_screen") : QString();
        }
        return made;
    }

    [[nodiscard]] QString bellClock() const override { return gameClock; }
    [[nodiscard]] QString pace(const Position& position, int minutes) const override {
        return paceText(*stateOf(position).options, cities::present(stateOf(position)).size(), minutes);
    }

    [[nodiscard]] TableCard card(const Session& session) const override {
        const State& state = stateOf(session.position());
        const Names names = namesOf(session);
        TableCard card{.signs = signsOf(state, names),
                       .debateSeconds = state.council ? state.options->councilSeconds : 0};
        if (finished(state) && uncounted(state).isEmpty() && wasPlayed(session))
            card.prompt = Narrator(session).verdict();
        else if (state.options->guided || state.council || finished(state))
            card.prompt = moduleOf(session).story.prompt(session.position(), names);
        for (const City city : bothCities)
            card.parts.append(
                {cityText(city), "cities/coin",
                 state[city].fundsUnknown ? QString("–") : wording::number(state.funds(city).value),
                 peopleOf(session, city)});
        QStringList bankers;
        for (const QString& key : bankersKeys())
            bankers.append(session.header().preferences[key].toString());
        QList<Seat> absent = inTheGame(state);
        absent.removeIf([&](Seat seat) { return !state[seat].absent; });
        const QString banks = wording::joined(bankers, " · ");
        card.footnote = wording::joined(
            {banks.isEmpty() ? QString() : wording::labelled(Tr::tr("The bankers"), banks),
             absent.isEmpty() ? QString() : wording::labelled(Tr::tr("Absent"), names.list(absent))},
            "\n");
        return card;
    }

    [[nodiscard]] QList<Duty> duties(const Session& session) const override {
        const State& state = stateOf(session.position());
        QList<Duty> all;
        for (const Seat seat : state.options->oneScreen ? inTheGame(state) : QList<Seat>())
            all.append({householdKey(seat), namesOf(session)[seat], true});
        for (const QString& key : state.options->oneScreen ? QStringList() : bankersKeys())
            all.append({key, Tr::tr("Banker")});
        return all;
    }
    [[nodiscard]] QList<Seat> present(const Position& position) const override {
        return cities::present(stateOf(position));
    }
    [[nodiscard]] QJsonObject arrival(const Position& position, const QString& name) const override {
        Join join{evenPlace(stateOf(position))};
        join.name = name;
        return entryJson(GameMove(join));
    }
};

} // namespace

const GameGathering& seatingAClass() {
    return theOnly<SeatingAClass>();
}

QStringList bankersKeys() {
    return {"banker_a", "banker_b", "banker_game"};
}

QString householdKey(Seat seat) {
    return croupier::seating::household + QString::number(seat.number);
}

QStringList voteKeys() {
    return {"vote_before", "vote_after"};
}

QString groupText(City city, Colour colour) {
    return cityText(city) + " · " + colourText(colour);
}

} // namespace croupier::cities
