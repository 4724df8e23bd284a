#pragma once

#include "app/ground/reports/document.h"
#include "app/ground/terminal/command.h"

#include <QJsonObject>

namespace croupier::cities {

// A PDF of all that a class needs, in colours that also read in grey. The kit has passed `checkedKit`, and
// may come with a table's other options.
Document printedKit(const QJsonObject& kit, const QPageSize& size);

cli::Command printKitCommand();

} // namespace croupier::cities
