#include "app/table/phones/server.h"

namespace croupier::phones {

bool canServe() {
    return false;
}

Serving serve(const QString& /*address*/, int /*port*/, Switchboard& /*tables*/) {
    return {};
}

QStringList addressesFor(const QString& address) {
    return {address};
}

QString linkFor(const QString& /*address*/, int /*port*/, const QString& /*token*/) {
    return {};
}

} // namespace croupier::phones
