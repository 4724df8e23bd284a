#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

QList<Fact> keyFiguresOf(const Session& session);
QList<Section> debriefSections(const Session& session);

} // namespace croupier::cities
