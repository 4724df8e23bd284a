#pragma once

#include "app/ground/reports/document.h"
#include "db/club.h"

// What an evening came to.
namespace croupier::club {

// "Table 2 · Azul".
QString tableTitle(int number, const QString& game);
QString eveningTitle(const QDateTime& started);

// Its own standings, its results, then each championship as it left it, with who moved.
QList<Section> reportOf(Database& database, const QString& eveningId);
// The same to send round, on one page for a small club.
Document sheetOf(const QList<Section>& report, const QString& title);
// By tonight's points, and then by the championship that is under way.
QStringList namesByStanding(Database& database, const QString& eveningId, QDate today);

} // namespace croupier::club
