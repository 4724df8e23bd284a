#pragma once

#include "app/ground/quick/view_type.h"

namespace croupier {

// A token that an entry moves across the table, between the items that have these object names.
struct Slide {
    VIEW_TYPE(Slide, slide);
    VIEW_FIELD(QString, from);
    VIEW_FIELD(QString, to);
};

} // namespace croupier
