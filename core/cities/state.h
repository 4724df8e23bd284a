#pragma once

#include "core/cities/entries.h"
#include "core/session/rules.h"

namespace croupier::cities {

inline constexpr int passesPerCouncil = 5;
inline constexpr Ems promisedAlms{10};

enum class Purpose {
    Opening,
    Salary,
    Benefit,
    Tax,
    Payment,
    Gift,
    StolenGift,
    Find,
    Purchase,
    Contribution,
    Resale,
    Debt,
    TaxDebt,
    Adjustment,
    Count,
};

// What a card spared a citizen, or brought them.
struct Saving {
    Seat player{};
    City city{};
    QString policy{};
    Ems amount{};
};

struct Posting : Transfer<Ems> {
    Purpose purpose{};
    // The banker's own words, or the id of a policy.
    QString detail{};
    // The part of it that is a card's doing.
    std::optional<Saving> saving{};
};

struct Debt {
    Account creditor;
    Ems amount;
    bool isTax = false;
};

struct Pawn {
    // Squares walked since the start, less those gone back; and the most that this has ever been.
    int distance = 0;
    int furthest = 0;
    // A beggar who misses their next turn.
    bool resting = false;
};

struct Thrown;

// Whose turn it is, in a guided game.
struct Turn {
    // Nobody, until the opening rolls have found who starts.
    Seat player{};
    Seat starter{};
    int round = 1;
    // How the citizens sat when this round began, so that a change of places costs nobody a turn.
    Circle order{};
    QList<Seat> toRoll{};
    QList<Seat> bestRollers{};
    int bestRoll = 0;
    // Of a move that is under way, which only an emergency council can leave unfinished.
    std::optional<int> stepsLeft{};
    // These last until the next roll.
    std::shared_ptr<const Thrown> thrown{};
    Seat lastMover{};
    std::optional<Square> landed{};
    Seat mayChange{};
    // Those on the square that was landed on, less any who have had their answer.
    QList<Seat> beggarsMet{};
};

struct Citizen {
    City city{};
    Colour colour{};
    Ems salary{};
    int laps = 0;
    // One for each creditor and kind. Whoever has any is a beggar.
    QList<Debt> debts{};
    bool robbed = false;
    bool promised = false;
    bool sheltered = false;
    bool left = false;
    bool absent = false;
    // The notes were counted, and the ledger has had no reason to doubt that count since.
    bool counted = false;
    Pawn pawn{};
    Ems taxPaid{};
    // A closing sheet left these out.
    bool cashUnknown = false;
    bool taxUnknown = false;

    [[nodiscard]] bool beggar() const { return !debts.isEmpty(); }
    [[nodiscard]] bool away() const { return left || absent; }
    [[nodiscard]] Ems debt() const;
};

struct Town {
    int taxPasses = 0;
    bool councilDue = false;
    // Ids, in order of purchase.
    QStringList policies{};
    bool bankrupt = false;
    // In a guided game, the id of the card on each square that has one.
    QMap<int, QString> covers{};
    // A closing sheet left them out.
    bool fundsUnknown = false;
};

struct Council {
    City city{};
    int openedBy = 0;
    // The payment that called an emergency council.
    std::optional<Posting> held{};
    // The other city's sits too.
    bool joint = false;
};

enum class Ending { NotYet, Stopped, Laps, Turns, Bankruptcy };

struct State {
    std::shared_ptr<const Options> options;
    QList<Citizen> citizens{};
    Circle circle{};
    QList<Latecomer> latecomers{};
    std::array<Town, 2> towns{};
    Ledger<Ems> ledger{};
    std::optional<Council> council{};
    Ending ending = Ending::NotYet;
    // Of the latest bills, latest first.
    QList<Ems> recentAmounts{};
    Turn turn{};
    // The options', until a council votes others.
    Taxes taxes{};

    const Citizen& operator[](Seat seat) const { return citizens[seat.index()]; }
    const Town& operator[](City city) const { return towns.at(static_cast<size_t>(city)); }
    [[nodiscard]] Ems cash(Seat seat) const { return ledger.balance(accountOf(seat)); }
    [[nodiscard]] Ems funds(City city) const { return ledger.balance(accountOf(city)); }
    [[nodiscard]] Ems wealth(Seat seat) const { return cash(seat) - (*this)[seat].debt(); }
};

// What is due on Tax, and why.
struct Assessment {
    Ems base{};
    int percent = 0;
    bool onBenefit = false;
    // The salary lies between the two that the printed rules give rates for.
    bool betweenBrackets = false;

    [[nodiscard]] Ems amount() const { return {base.value * percent / 100}; }
};

struct TaxPass {
    Seat player{};
    City city{};
    Assessment assessment{};
    bool paid = true;
};

// What an entry brought about.
struct Outcome {
    QList<Posting> postings{};
    QList<TaxPass> taxPasses{};
    // Payments that a citizen could not make, and now owes.
    QList<Posting> owed{};
    // The council that the entry opened, acted in or closed.
    std::optional<Council> council{};
    bool emergency = false;
    std::optional<City> councilFellDue{};
    bool ended = false;
    Seat rolledAsBeggar{};
    // The squares that the mover's pawn stood on, in order, from the one that it left.
    QList<int> trail{};
    // They crossed Start or Tax with nothing to be paid or taxed on.
    bool passedWithoutIncome = false;
    std::optional<Square> landed{};
    // If that square changed it.
    std::optional<Ems> newSalary{};
    QList<Seat> missedTurns{};
    QList<Saving> savings{};
};

// A roll, and what came of it.
struct Thrown : Throw {
    Outcome outcome{};
};

// As they sit, without those who have left; and without the absent too.
QList<Seat> inTheGame(const State& state);
QList<Seat> present(const State& state);
// The bank, the cities, then the citizens who are present.
QList<Account> openAccounts(const State& state);
QList<Seat> citizensOf(const State& state, City city);
// Whether the ledger can be trusted for this citizen's cash.
bool cashKnown(const State& state, Seat seat);
// Those in the game for whom it cannot.
QList<Seat> uncounted(const State& state);
bool canPay(const State& state, Account payer, Ems amount);
// The least and the most that a count of an account's notes is likely to find.
std::pair<Ems, Ems> likelyCount(const State& state, Account account);
int mostLaps(const State& state);

bool inCouncil(const State& state, City city);
// The city that a purchase or a sale is for. A council is open.
City actingCity(const State& state, std::optional<City> named);
// The passes on Tax towards a city's next council, and how many that takes.
int passesSoFar(const State& state, City city);
int passesNeeded(const Options& options);

// Null for an id that the kit lacks.
const Policy* findPolicy(const Options& options, const QString& id);
Ems resalePrice(const Policy& policy);
// The city's card with that effect, if it has one. Of several, the one with the largest benefit.
const Policy* cardWith(const State& state, City city, Effect effect);
bool has(const State& state, City city, Effect effect);
Ems benefitIn(const State& state, City city);

// What passing Start pays: the salary, or else the benefit.
Ems income(const State& state, Seat seat);
Assessment assess(const State& state, Seat seat);
// The same base, under a city's rates.
Assessment reassess(const State& state, Assessment assessment, City city);
// What a beggar's roll takes from their city.
Ems beggarsFind(const State& state, City city, int die);

} // namespace croupier::cities
