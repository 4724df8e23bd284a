#include "app/games/open/past/sheet_rows.h"

#include "core/open/typed_sum.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

using SheetPlayer = SheetPlay::Player;

// "2nd", "=2".
std::optional<int> placeIn(const QString& cell) {
    static const QRegularExpression digits(R"(^\D?(\d{1,3})(?!\d))");
    const int place = digits.match(cell).captured(1).toInt();
    return place > 0 ? std::optional(place) : std::nullopt;
}

// Everybody whom one row names, with what it says of them.
class RowReader {
public:
    RowReader(const ClubSheet& sheet, const QStringList& row) : m_sheet(sheet), m_row(row) {
        // Where nothing else names the players, a score goes with the finisher before it.
        const bool listed = sheet.columns.contains(Column::Player);
        for (qsizetype index = 0; index < sheet.columns.size(); ++index)
            readNames(index, listed);
        QHash<Column, qsizetype> seen;
        for (qsizetype index = 0; index < sheet.columns.size(); ++index)
            for (const qsizetype player : m_named.value(seen[sheet.columns[index]]++))
                describe(players[player], sheet.columns[index], row.value(index));
        if (listed)
            for (qsizetype index = 0; index < sheet.columns.size(); ++index)
                if (sheet.columns[index] == Column::Finisher)
                    readFinishers(index);
    }

    QList<SheetPlayer> players;

private:
    qsizetype find(const QString& name) {
        const auto found = std::ranges::find_if(
            players, [&](const SheetPlayer& player) { return folded(player.written) == folded(name); });
        if (found != players.end())
            return found - players.begin();
        players.append({name});
        return players.size() - 1;
    }

    // "Ana & Bo" are a team, except in a list. A comma parts names there and among finishers, who then tie.
    QList<qsizetype> namedIn(qsizetype index) {
        static const QRegularExpression together(R"(\s*(?:[&+/]|\s(?:et|and)\s)\s*)");
        static const QRegularExpression apart(R"(\s*[,;]\s*)");
        static const QRegularExpression nobody(R"(^(\P{L}*|totaux|total|moyenne|average|n/a)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const Column column = m_sheet.columns[index];
        const QString cell = m_row.value(index).contains(nobody) ? QString() : m_row[index];
        QList<qsizetype> named;
        for (const QString& part : column == Column::Player ? QStringList{cell} : cell.split(apart)) {
            const QStringList names = part.split(together, Qt::SkipEmptyParts);
            for (const QString& name : names) {
                named.append(find(name));
                if (names.size() > 1 && column != Column::Players)
                    players[named.last()].team = part;
            }
        }
        return named;
    }

    QList<qsizetype> readFinishers(qsizetype index) {
        const auto place = static_cast<int>(m_sheet.columns.first(index + 1).count(Column::Finisher));
        const qsizetype own = players.size();
        QList<qsizetype> named = namedIn(index);
        for (const qsizetype player : named) {
            players[player].finish.won = place == 1;
            if (m_sheet.columns.count(Column::Finisher) > 1)
                players[player].finish.place = place;
        }
        // In a player's row, the winner's name only says whether it is theirs.
        if (m_sheet.hasARowForEachPlayer())
            players.resize(own);
        return named;
    }

    void readNames(qsizetype index, bool listed) {
        const Column column = m_sheet.columns[index];
        const QString cell = m_row.value(index);
        if (column == Column::Player)
            m_named.append(namedIn(index));
        else if (column == Column::Players)
            namedIn(index);
        else if (column == Column::Finisher && !listed)
            m_named.append(readFinishers(index));
        else if (column == Column::OwnScore && valueOf(bareNumber(cell)))
            players[find(m_sheet.headings[index])].finish.score = bareNumber(cell);
        else if (column == Column::OwnPlace && placeIn(cell))
            players[find(m_sheet.headings[index])].finish.place = placeIn(cell);
    }

    static void describe(SheetPlayer& player, Column column, const QString& cell) {
        if (cell.isEmpty())
            return;
        if (column == Column::Surname)
            player.written += u' ' + cell;
        else if (column == Column::Place)
            player.finish.place = placeIn(cell);
        else if (column == Column::Score)
            player.finish.score = valueOf(bareNumber(cell)) ? bareNumber(cell) : cell;
        else if (column == Column::Won)
            player.finish.won = saysYes(cell);
        else if (column == Column::Team)
            player.team = cell;
    }

    const ClubSheet& m_sheet;
    const QStringList& m_row;
    // For each column of names, whom it names.
    QList<QList<qsizetype>> m_named;
};

// Where no column numbers the tables, a game ends when a name comes again, or a place that is not a tie.
bool startsAnother(const QList<SheetPlayer>& game, const SheetPlayer& next, bool numbered) {
    QList<int> places;
    for (const SheetPlayer& player : game) {
        if (folded(player.written) == folded(next.written))
            return true;
        places.append(player.finish.place.value_or(0));
    }
    const int place = next.finish.place.value_or(-1);
    const bool tie = place == places.last() && std::ranges::is_sorted(places);
    const bool teammate = !next.team.isEmpty() && std::ranges::count(game, next.team, &SheetPlayer::team) > 0;
    return !numbered && places.contains(place) && !tie && !teammate;
}

// Teams, or lists that each have a score, are the sides of a game where nothing else names its players.
ClubSheet withSidesAsPlayers(ClubSheet sheet) {
    using enum Column;
    QList<Column>& columns = sheet.columns;
    if (!columns.contains(Player) && columns.count(Players) > 1 &&
        columns.count(Players) == columns.count(Score))
        std::ranges::replace(columns, Players, Player);
    if (!columns.contains(Player) && !columns.contains(Players))
        std::ranges::replace(columns, Team, Player);
    return sheet;
}

bool isATotal(const QStringList& row) {
    static const QRegularExpression total(
        R"(^(totaux|totals?|somme|sum|moyennes?|averages?)( general| des points)?\W*$)");
    return folded(row.value(0)).contains(total);
}

} // namespace

QList<WrittenPlay> playsWrittenIn(const ClubSheet& given) {
    const ClubSheet sheet = withSidesAsPlayers(given);
    const bool numbered = sheet.columns.contains(Column::Table);
    QList<WrittenPlay> plays;
    // The latest play of each date, game and table: the rows of one need not follow each other.
    QHash<QStringList, qsizetype> open;
    QStringList above(sheet.columns.size());
    // How many rows each has had since the last blank one.
    QHash<QStringList, int> inBlock;
    for (const QStringList& row : sheet.rows) {
        // A gap, or the headings again, ends the games above it; unless it only parts one player's rows from
        // the next's.
        if (row == sheet.headings.mid(0, row.size()) || isATotal(row)) {
            for (const auto& [key, rows] : inBlock.asKeyValueRange())
                if (rows > 1 && !numbered)
                    open.remove(key);
            inBlock.clear();
            continue;
        }
        for (qsizetype index = 0; index < above.size(); ++index)
            if (QList{Column::Date, Column::Game, Column::Table}.contains(sheet.columns[index]) &&
                !row.value(index).isEmpty())
                above[index] = row[index];
        const QList<SheetPlayer> players = RowReader(sheet, row).players;
        if (players.isEmpty())
            continue;
        const QStringList key = folded(above.join(u'\n')).split(u'\n');
        if (sheet.hasARowForEachPlayer() && open.contains(key) &&
            !startsAnother(plays[open[key]].players, players.first(), numbered)) {
            ++inBlock[key];
            plays[open[key]].players += players;
            continue;
        }
        open.insert(key, plays.size());
        inBlock.insert(key, 1);
        plays.append({above.value(sheet.columns.indexOf(Column::Date)),
                      above.value(sheet.columns.indexOf(Column::Game)), players});
    }
    return plays;
}

} // namespace croupier::open
