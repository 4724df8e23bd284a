#pragma once

#include "app/seats/gate.h"
#include "app/seats/host.h"

namespace croupier::seats {

// False in a build without the option CROUPIER_SEATS.
bool canServe();
// Serves the pages and their lines behind a gate that is listening, until the result is destroyed.
std::unique_ptr<QObject> serve(std::unique_ptr<Gate> gate, Host& host);

} // namespace croupier::seats
