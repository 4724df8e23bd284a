#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

QList<Section> debriefSections(const Session& session);

} // namespace croupier::cities
