#pragma once

#include "app/games/open/past/club_sheet.h"
#include "app/ground/lists/dates.h"
#include "app/interfaces/game_parts.h"
#include "core/open/game.h"

// From the rows of a club's sheet to games.
namespace croupier::open {

// What a sheet may leave unsaid.
struct SheetAnswers {
    QString game{};
    // For a sheet without dates.
    QDate day{};
    std::optional<lists::DateOrder> order{};
    // By a name's key: whom it means here. And by a game's: whether its lowest score wins.
    QHash<QString, QString> people{};
    QHash<QString, bool> lowestWins{};
};

struct SheetPlay {
    struct Player {
        // As the sheet has it.
        QString written{};
        QString team{};
        Finish finish{};
        QString name{};
    };

    // The same for each reading of the sheet.
    QString id{};
    QDate day{};
    QString game{};
    QList<Player> players{};
    // Only the scores say who won.
    bool byScore = false;
    bool lowestWins = false;
    // Why it is left out, if it is.
    QString problem{};
    // It is stored, or was deleted, under its own id; or the same game is stored under another.
    bool stored = false;
    bool hasTwin = false;
    // The game here that it is, but for a player or a result.
    QString differsFrom{};

    [[nodiscard]] bool changed() const { return !differsFrom.isEmpty(); }
    [[nodiscard]] bool alreadyHere() const { return !changed() && (stored || hasTwin); }
};

struct SheetReading {
    QList<SheetPlay> plays{};
    bool lacksGame = false;
    bool lacksDates = false;
    // A date that reads in two ways, if nothing in the sheet settles which.
    QString doubtfulDate{};
};

SheetReading readPlays(const ClubSheet& sheet, const SheetAnswers& answers, Database& database);
ForeignFile foreignFileOf(const QList<SheetPlay>& plays);
// Its problem names the option that would answer what the sheet leaves unsaid.
ForeignFile playsForTheTerminal(const QByteArray& bytes, const QString& game, const QString& dates,
                                Database& database);

} // namespace croupier::open
