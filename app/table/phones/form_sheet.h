#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::phones {

// The fields of any entry on a phone, and that entry as they now stand.
struct FormSheet {
    Parts parts{};
    QJsonObject entry{};
};

FormSheet formSheetOf(const Phone& phone, const QJsonObject& original);

} // namespace croupier::phones
