#include "app/seats/server.h"

namespace croupier::seats {

bool canServe() {
    return false;
}

Serving serve(const QString& /*address*/, int /*port*/, const Switchboard& /*tables*/) {
    return {};
}

QStringList addressesFor(const QString& address) {
    return {address};
}

bool isLoopback(const QString& /*address*/) {
    return true;
}

} // namespace croupier::seats
