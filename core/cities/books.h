#pragma once

#include "core/cities/game.h"
#include "core/ledger/statement.h"
#include "core/session/session.h"

// The accounts of a whole game, read from its entries.
namespace croupier::cities {

// The game just after an entry that stands. The first is the opening, with number 0.
struct Folio {
    int number = 0;
    std::optional<qint64> at{};
    const State* state = nullptr;
    const GameMove* entry = nullptr;
    Outcome outcome{};
    // What people call that entry.
    int shown = 0;
};

// They point into the session.
QList<Folio> foliosOf(const Session& session);

QList<StatementLine<Posting>> statement(const QList<Folio>& folios, Account account);

struct RegisterLine {
    int number = 0;
    TaxPass pass{};
    // It went unpaid, and the debt has been settled since.
    bool repaid = false;
};

QList<RegisterLine> taxRegister(const QList<Folio>& folios, City city);

} // namespace croupier::cities
