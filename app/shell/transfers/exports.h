#pragma once

#include "app/ground/reports/document.h"
#include "app/interfaces/game_module.h"

// A game as a file for other people and programs.
namespace croupier::exports {

enum class Format { Record, LogCsv, LedgerCsv, Pdf };

// A PDF needs a QGuiApplication. `LedgerCsv` is for a game whose module has a ledger.
QByteArray bytesOf(const Session& session, Format format);
Document reportOf(const Session& session);
// Both are safe on any file system.
QString safeName(const QString& words, const QString& suffix);
QString fileName(const Session& session, Format format);
QString suffixOf(Format format);

// Logs a finished game in the BG Stats app.
QString bgStatsLink(const Session& session, qint64 playedMilliseconds);

} // namespace croupier::exports
