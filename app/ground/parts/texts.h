#pragma once

#include <QCoreApplication>

namespace croupier::phones {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Phones)
};

} // namespace croupier::phones
