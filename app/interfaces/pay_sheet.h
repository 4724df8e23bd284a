#pragma once

#include "app/interfaces/game_roles.h"
#include "app/interfaces/payment.h"

// A payment on a phone: an amount, then who is at the other end. That last tap makes the entry.
namespace croupier::phones {

Parts paySheet(const Payment& payment, const Ask& asked);
// It keeps what was typed while nothing can be paid.
Parts heldPaySheet(const Payment& payment);

} // namespace croupier::phones
