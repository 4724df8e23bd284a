#include "core/cities/what_if.h"

#include "core/cities/dealing.h"
#include "core/cities/debrief.h"

namespace croupier::cities {
namespace {

City home(City city, const Supposition& supposition) {
    return supposition.swapped ? otherThan(city) : city;
}

void supposeRates(City city, int& percent, int& upperPercent, const Supposition& supposition) {
    percent = supposition.percent.at(static_cast<size_t>(city)).value_or(percent);
    upperPercent = supposition.upperPercent.at(static_cast<size_t>(city)).value_or(upperPercent);
}

SetRates supposed(SetRates vote, const Supposition& supposition) {
    supposeRates(vote.city, vote.percent, vote.upperPercent, supposition);
    return vote;
}

Setup<Game> supposedSetup(const Session& game, const Supposition& supposition) {
    Setup<Game> setup;
    json::Object<Setup<Game>>::errorReading(game.header().opening.setup, setup);
    Options& options = setup.options;
    for (const City city : bothCities)
        supposeRates(city, options.taxes[city].percent, options.taxes[city].upperPercent, supposition);
    const Salaries before = options.salaries;
    options.salaries = {supposition.salary[0].value_or(before.blue),
                        supposition.salary[1].value_or(before.red)};
    for (Newcomer& player : setup.players)
        player.city = home(player.city, supposition);
    if (supposition.moreLaps > 0 && options.guided) {
        options.turns.reset();
        options.laps = mostLaps(PositionOf<Game>::from(game.position()).state()) + supposition.moreLaps;
    }
    return setup;
}

// The round, and the place in it, of the turn that is next.
std::pair<int, qsizetype> nextTurn(const State& state) {
    const QList<Seat>& seats = state.turn.order.seats;
    return {state.turn.round,
            (seats.indexOf(state.turn.player) - seats.indexOf(state.turn.starter) + seats.size()) %
                seats.size()};
}

// Follows the real game entry by entry, and does at its own table what still can be done there.
class Replayer {
public:
    Replayer(const Session& game, const Supposition& supposition, Session& into)
        : m_supposition(supposition), m_folios(foliosOf(game)),
          m_table(PositionOf<Game>::from(into.position()).state(), 1, writingIn(into)) {
        for (const Folio& folio : m_folios)
            if (const auto* roll = std::get_if<Roll>(folio.entry))
                m_dice[roll->player].append(roll->die);
    }

    void run() {
        for (qsizetype step = 1; step < m_folios.size(); ++step) {
            m_before = m_folios[step - 1].state;
            m_after = m_folios[step].state;
            catchUpWith(*m_before);
            std::visit(*this, *m_folios[step].entry);
        }
        catchUpWith(*m_folios.last().state);
        if (playsOn())
            m_table.playToTheEnd();
    }

    void operator()(const Roll& /*entry*/) {
        if (nextTurn(now()) == nextTurn(*m_before))
            roll();
    }
    void operator()(const OpenCouncil& entry) { m_table.attempt(OpenCouncil{entry.city, true}); }
    void operator()(BuyPolicy entry) {
        entry.city = actingCity(*m_before, entry.city);
        if (m_table.attempt(entry))
            return;
        entry.contributions.clear();
        if (!m_table.attempt(entry))
            m_wishes.append(entry);
    }
    void operator()(const SellPolicy& entry) {
        m_wishes.removeIf([&](const BuyPolicy& wish) {
            return wish.policy == entry.policy && wish.city == actingCity(*m_before, entry.city);
        });
        m_table.attempt(entry);
    }
    void operator()(const SetRates& entry) { m_table.attempt(supposed(entry, m_supposition)); }
    void operator()(const CloseCouncil& entry) {
        for (const City city : bothCities)
            if (inCouncil(now(), city) && !now().council->held)
                spendWhatIsLeft(city);
        if (m_after->ending != Ending::Bankruptcy)
            m_table.rescue();
        m_table.attempt(entry);
    }
    void operator()(const Give& entry) {
        if (!m_before->council || now().council)
            m_table.attempt(Give{rehoused(entry)});
    }
    void operator()(Pay entry) {
        static_cast<Movement&>(entry) = rehoused(entry);
        m_table.attempt(entry);
    }
    void operator()(Join entry) {
        entry.city = home(entry.city, m_supposition);
        m_table.attempt(entry);
    }
    // It stands for the payments that nobody recorded, which are taken to be the same.
    void operator()(const Count& entry) {
        const Ems unrecorded = entry.amount - m_before->ledger.balance(entry.account);
        m_table.attempt(
            Count{entry.account, std::max(Ems(), now().ledger.balance(entry.account) + unrecorded)});
    }
    void operator()(const End& entry) {
        if (!playsOn())
            m_table.attempt(entry);
    }
    // Whoever went on playing has repaid first, if they now have a debt and can.
    template <OneOf<Salary, Tax> One>
    void operator()(const One& entry) {
        m_table.attempt(Settle{{entry.player}});
        m_table.attempt(entry);
    }
    template <class Other>
    void operator()(const Other& entry) {
        m_table.attempt(entry);
    }

private:
    [[nodiscard]] const State& now() const { return m_table.state(); }
    [[nodiscard]] bool playsOn() const { return m_supposition.moreLaps > 0 && now().options->guided; }

    // What passed between a citizen and a city follows the citizen.
    [[nodiscard]] Movement rehoused(Movement entry) const {
        for (Account* end : {&entry.from, &entry.to})
            if (cityOf(*end) && (seatOf(entry.from) || seatOf(entry.to)))
                *end = accountOf(home(*cityOf(*end), m_supposition));
        return entry;
    }

    void roll() {
        const Seat seat = now().turn.player;
        m_table.attempt(Roll{{seat, m_dice[seat].isEmpty() ? m_table.die() : m_dice[seat].takeFirst()}});
    }

    // Holds the councils, and takes the turns, that the real game did not have.
    void catchUpWith(const State& real) {
        while (!finished(now())) {
            const bool behind = now().turn.player && nextTurn(now()) < nextTurn(real);
            if (now().council && (behind || !real.council))
                m_table.step();
            else if (behind)
                roll();
            else
                return;
        }
    }

    // First on what it chose and could not afford. A city that is richer than it was then buys more.
    void spendWhatIsLeft(City city) {
        m_wishes.removeIf([&](const BuyPolicy& wish) {
            return wish.city == city && (now()[city].policies.contains(wish.policy) || m_table.attempt(wish));
        });
        if (now().options->guided && std::ranges::count(m_wishes, city, &BuyPolicy::city) == 0)
            m_table.buyCards(city, m_before->funds(city));
    }

    const Supposition& m_supposition;
    const QList<Folio> m_folios;
    SimulatedTable m_table;
    QMap<Seat, QList<int>> m_dice;
    QList<BuyPolicy> m_wishes;
    // The real game, on each side of the entry that is being followed.
    const State* m_before = nullptr;
    const State* m_after = nullptr;
};

} // namespace

bool canBeReplayed(const Session& game) {
    const Knowledge knowledge = knowledgeOf(foliosOf(game));
    return knowledge != Knowledge::CashOnly && knowledge != Knowledge::ClosingSheet;
}

Session replayed(const Session& game, const Supposition& supposition) {
    Header header = game.header();
    header.opening = *rules().open(json::Object<Setup<Game>>::write(supposedSetup(game, supposition)));
    Session again(header);
    Replayer(game, supposition, again).run();
    return again;
}

Luck::Luck(const QList<const Session*>& games, const Supposition& supposition) {
    for (const Session* game : games) {
        const State& last = PositionOf<Game>::from(game->position()).state();
        Setup<Game> setup = supposedSetup(*game, supposition);
        Options& options = setup.options;
        const auto [round, place] = nextTurn(last);
        if (!options.guided || supposition.moreLaps == 0) {
            options.laps.reset();
            options.turns = options.guided ? round - (2 * place < last.citizens.size() ? 1 : 0)
                                           : qRound(mostLaps(last) * turnsToALap(options));
        }
        options.guided = true;
        options.paperMoney = false;
        const Result<State> opening = start(setup);
        if (!opening || options.turns == 0) {
            m_tables.clear();
            return;
        }
        Table& table = m_tables.emplace_back(Table{*opening, {}});
        for (const Folio& folio : foliosOf(*game))
            if (const auto* vote = std::get_if<SetRates>(folio.entry))
                table.votes.append({folio.state->turn.round, supposed(*vote, supposition)});
    }
}

void Luck::playOneMore() {
    QList<State> ends;
    for (const Table& each : std::as_const(m_tables)) {
        SimulatedTable table(each.opening, ++m_games);
        while (!finished(table.state())) {
            // Its councils fall a little before or after the real ones.
            for (const auto& [round, vote] : each.votes)
                if (table.state().council && round <= table.state().turn.round + 1)
                    table.attempt(vote);
            table.step();
        }
        ends.append(table.state());
    }
    m_results.append(meansOf(ends));
}

std::optional<std::pair<double, double>> Luck::range(size_t group) const {
    QList<double> means;
    for (const GroupMeans& result : m_results)
        if (result.at(group))
            means.append(*result.at(group));
    if (means.isEmpty())
        return {};
    std::ranges::sort(means);
    const qsizetype tail = means.size() / 20;
    return std::pair(means[tail], means[means.size() - 1 - tail]);
}

double Luck::betterInA(Colour colour) const {
    const auto better = std::ranges::count_if(m_results, [&](const GroupMeans& result) {
        return result.at(postOf(City::B, colour)) &&
               result.at(postOf(City::A, colour)) > result.at(postOf(City::B, colour));
    });
    return static_cast<double>(better) / static_cast<double>(std::max<qsizetype>(1, m_results.size()));
}

} // namespace croupier::cities
