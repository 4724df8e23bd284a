#pragma once

#include "app/cli/command_line.h"

#include <QJsonObject>
#include <QPageSize>

namespace croupier::cities {

// A PDF of all that a class needs, in black and white. The kit has passed `checkedKit`.
QByteArray printedKit(const QJsonObject& kit, const QPageSize& size);

cli::Command printKitCommand();

} // namespace croupier::cities
