#pragma once

#include "app/game/payment.h"
#include "app/game/seating.h"

// A payment on a phone: an amount, then who is at the other end. That last tap makes the entry.
namespace croupier::seats {

Parts paySheet(const Payment& payment, const Ask& asked);
// It keeps what was typed while nothing can be paid.
Parts heldPaySheet(const Payment& payment);

} // namespace croupier::seats
