#pragma once

#include "app/ground/lists/cells.h"
#include "core/values/refusal.h"

// A club's own spreadsheet of results, and what each of its columns holds. docs/past.md gives the shapes.
namespace croupier::open {

enum class Column {
    Ignored,
    Date,
    Game,
    // Tells apart the games of one day: a table, a round, a game's number.
    Table,
    Player,
    Surname,
    Players,
    // The first of these holds the winner, the next the second, and so on.
    Finisher,
    // The nth of each of these four goes with the nth player of its row.
    Place,
    Score,
    Won,
    Team,
    // It is headed by a player's name.
    OwnScore,
    OwnPlace
};

struct ClubSheet {
    // In a workbook.
    QString name{};
    // One of each for every column.
    QStringList headings{};
    QList<Column> columns{};
    lists::Cells rows{};

    // Rather than, say, a class's list.
    [[nodiscard]] bool holdsResults() const;
    [[nodiscard]] bool hasARowForEachPlayer() const;
};

// One for a CSV file. Never none: the error says why.
Result<QList<ClubSheet>, QString> readClubSheets(const QByteArray& bytes);

// A cell of a Won column.
bool saysYes(const QString& cell);
// Without the spaces and the currency that a spreadsheet shows around a number.
QString bareNumber(QString cell);

} // namespace croupier::open
