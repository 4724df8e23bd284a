#pragma once

#include <QCoreApplication>

namespace croupier::seats {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Seats)
};

} // namespace croupier::seats
