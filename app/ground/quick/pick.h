#pragma once

#include "app/ground/quick/view_type.h"

namespace croupier {

// One of several things to choose from.
struct Pick {
    VIEW_TYPE(Pick, pick);
    // Tells it from the others in its list.
    VIEW_FIELD(int, key);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, detail);
    // What choosing it means to whoever made the list.
    VIEW_FIELD(QVariant, value);
    VIEW_FIELD(bool, selected);
};

} // namespace croupier
