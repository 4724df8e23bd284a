#include "app/seats/server.h"

#ifndef CROUPIER_HAS_SEATS
namespace croupier::seats {

bool canServe() {
    return false;
}

Serving serve(const QString& /*address*/, int /*port*/, Host& /*host*/) {
    return {};
}

QStringList addressesFor(const QString& address) {
    return {address};
}

bool isLoopback(const QString& /*address*/) {
    return true;
}

} // namespace croupier::seats
#endif
