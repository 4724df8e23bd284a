#pragma once

#include "app/ground/reports/report.h"

namespace croupier {

// UTF-8 with a byte-order mark and CRLF, with ";" where decimals take a comma, and else ",". A grid's figures
// must be plain numbers; any other cell is text, and stays text however it starts.
QByteArray csvOf(const Grid& grid);

} // namespace croupier
