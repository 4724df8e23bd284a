#include "app/games/open/past/sheet_import.h"

#include "app/ground/lists/name_list.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/shell/transfers/importing.h"
#include "core/open/typed_sum.h"
#include "db/roster.h"

#include <QFileInfo>

namespace croupier {
namespace {

// In the order of open::Column.
QStringList columnReadings() {
    return {SheetImport::tr("Not used"),
            SheetImport::tr("The date"),
            SheetImport::tr("The game"),
            SheetImport::tr("The table or the round"),
            SheetImport::tr("A player"),
            SheetImport::tr("Their surname"),
            SheetImport::tr("A list of players"),
            SheetImport::tr("The winner, then the next"),
            SheetImport::tr("A place"),
            SheetImport::tr("A score"),
            SheetImport::tr("Whether they won"),
            SheetImport::tr("A team"),
            SheetImport::tr("This player’s score"),
            SheetImport::tr("This player’s place")};
}

// "Cy (40), Ana (20)", the winner first.
QString finishText(open::SheetPlay play) {
    std::ranges::stable_sort(play.players, {}, [&](const open::SheetPlay::Player& player) {
        const double score = open::valueOf(player.finish.score).value_or(0);
        return std::tuple(!player.finish.won, player.finish.place.value_or(open::maxPlayers + 1),
                          play.lowestWins ? score : -score);
    });
    QStringList names;
    for (const open::SheetPlay::Player& player : std::as_const(play.players))
        names.append(wording::withReason(player.name, player.finish.score));
    return wording::joined(names);
}

} // namespace

void SheetImport::componentComplete() {
    const auto file = m_file.value<UserFile>();
    const auto bytes = file.read(limits::recordBytes, m_shell->store().database().path());
    const auto sheets = bytes ? open::readClubSheets(*bytes) : bytes.error().message;
    m_failure = sheets ? QString() : sheets.error();
    m_sheets = sheets ? *sheets : QList<open::ClubSheet>(1);
    m_answers.day = m_shell->platform()->localTime().date();
    // Once a sheet is in, its games and its people are here.
    connect(m_shell, &Shell::listsChanged, this, &SheetImport::read);
    showSheet(
        static_cast<int>((std::ranges::find_if(m_sheets, &open::ClubSheet::holdsResults) - m_sheets.begin()) %
                         m_sheets.size()));
}

void SheetImport::read() {
    m_shell->guarded([this] {
        Database& database = m_shell->store().database();
        m_roster = roster::names(database);
        m_reading = open::readPlays(m_sheets[m_shown], m_answers, database);
        const qsizetype answered = m_answers.people.size();
        for (const SheetName& name : newNames())
            if (const QString like = lists::lookalike(name.written, m_roster);
                !like.isEmpty() && !m_answers.people.contains(nameKey(name.written)))
                m_answers.people.insert(nameKey(name.written), like);
        if (m_answers.people.size() > answered)
            m_reading = open::readPlays(m_sheets[m_shown], m_answers, database);
    });
    emit changed();
}

QString SheetImport::fileName() const {
    return QFileInfo(m_file.value<UserFile>().name()).fileName();
}

QList<Pick> SheetImport::sheets() const {
    QList<Pick> all;
    for (int index = 0; index < m_sheets.size() && m_sheets.size() > 1; ++index)
        all.append({.key = index, .name = m_sheets[index].name, .selected = index == m_shown});
    return all;
}

QList<SheetColumn> SheetImport::columns() const {
    const open::ClubSheet sheet = m_sheets.value(m_shown);
    QList<SheetColumn> all;
    for (qsizetype index = 0; index < sheet.columns.size(); ++index) {
        const QString name =
            sheet.headings[index].isEmpty() ? sheet.rows.value(0).value(index) : sheet.headings[index];
        all.append({name.isEmpty() ? tr("Column %1").arg(index + 1) : name,
                    columnReadings().at(static_cast<int>(sheet.columns[index])),
                    sheet.columns[index] != open::Column::Ignored});
    }
    return all;
}

void SheetImport::setGame(const QString& name) {
    if (std::exchange(m_answers.game, name) != name && !m_sheets.isEmpty())
        read();
}

void SheetImport::setDay(const QString& day) {
    if (const QDate wanted = QDate::fromString(day, Qt::ISODate);
        std::exchange(m_answers.day, wanted) != wanted && !m_sheets.isEmpty())
        read();
}

QList<Pick> SheetImport::dateOrders() const {
    QList<Pick> all;
    for (const lists::DateOrder order : {lists::DateOrder::DayFirst, lists::DateOrder::MonthFirst})
        all.append({.key = static_cast<int>(order),
                    .name = currentLocale().toString(dateIn(doubtfulDate(), order), "d MMMM yyyy"),
                    .selected = m_answers.order == order});
    return doubtfulDate().isEmpty() ? QList<Pick>() : all;
}

QList<Pick> SheetImport::scoredGames() const {
    QList<Pick> all;
    for (const open::SheetPlay& play : m_reading.plays)
        if (play.byScore && play.problem.isEmpty() && !play.game.isEmpty() &&
            std::ranges::count(all, play.game, &Pick::name) == 0)
            all.append({.name = play.game, .selected = play.lowestWins});
    return all;
}

QList<SheetName> SheetImport::newNames() const {
    QSet<QString> seen;
    for (const QString& name : m_roster)
        seen.insert(nameKey(name));
    QList<SheetName> all;
    for (const open::SheetPlay& play : m_reading.plays)
        for (const open::SheetPlay::Player& player : play.players)
            if (play.problem.isEmpty() && !play.stored && !seen.contains(nameKey(player.written))) {
                seen.insert(nameKey(player.written));
                all.append({player.written, player.name == player.written ? QString() : player.name});
            }
    std::ranges::sort(all, {}, [](const SheetName& name) { return folded(name.written); });
    return all;
}

Grid SheetImport::preview() const {
    constexpr qsizetype shown = 8;
    Grid grid{{tr("Date"), tr("Game"), tr("From first to last")}, {}, {3, 3, 7}};
    // What the import would change comes first.
    QList<open::SheetPlay> plays = m_reading.plays;
    std::stable_partition(plays.begin(), plays.end(),
                          [](const open::SheetPlay& play) { return !play.alreadyHere(); });
    for (const open::SheetPlay& play : std::as_const(plays))
        if (play.problem.isEmpty() && grid.rows.size() < shown)
            grid.rows.append({currentLocale().toString(play.day, "d MMM yyyy"),
                              play.changed()       ? tr("%1 (changed)").arg(play.game)
                              : play.alreadyHere() ? tr("%1 (already here)").arg(play.game)
                                                   : play.game,
                              finishText(play)});
    return grid;
}

QString SheetImport::leftOut() const {
    constexpr qsizetype shown = 10;
    QStringList lines;
    for (const open::SheetPlay& play : m_reading.plays)
        if (!play.problem.isEmpty() && lines.size() < shown)
            lines.append(play.problem);
    return lines.join(u'\n');
}

QString SheetImport::summary() const {
    int fresh = 0;
    int here = 0;
    int unread = 0;
    int differing = 0;
    for (const open::SheetPlay& play : m_reading.plays) {
        int& kind = play.changed() ? differing : play.alreadyHere() ? here : fresh;
        ++(play.problem.isEmpty() ? kind : unread);
    }
    return wording::joined({tr("%Ln new game(s)", nullptr, fresh),
                            differing > 0 ? tr("%Ln changed", nullptr, differing) : QString(),
                            here > 0 ? tr("%Ln already here", nullptr, here) : QString(),
                            unread > 0 ? tr("%Ln left out", nullptr, unread) : QString()},
                           " · ");
}

QString SheetImport::problem() const {
    if (!m_failure.isEmpty())
        return m_failure;
    if (std::ranges::none_of(m_reading.plays, &QString::isEmpty, &open::SheetPlay::problem))
        return tr(
            "No game can be read yet. Tap the columns, and say which hold the players and how they did.");
    if (lacksGame() && game().trimmed().isEmpty())
        return tr("Say which game was played.");
    return doubtfulDate().isEmpty() || m_answers.order
               ? QString()
               : tr("Say which day %1 is.").arg(wording::quoted(doubtfulDate()));
}

void SheetImport::showSheet(int index) {
    m_shown = index;
    read();
}

QList<Pick> SheetImport::readingsOf(int column) const {
    QList<Pick> all;
    for (const QString& reading : columnReadings())
        all.append({.key = static_cast<int>(all.size()),
                    .name = reading,
                    .selected = all.size() == static_cast<int>(m_sheets[m_shown].columns.value(column))});
    return all;
}

void SheetImport::readColumn(int column, int reading) {
    m_sheets[m_shown].columns[column] = static_cast<open::Column>(reading);
    read();
}

void SheetImport::setDateOrder(int order) {
    m_answers.order = static_cast<lists::DateOrder>(order);
    read();
}

void SheetImport::setLowestWins(const QString& game, bool lowest) {
    m_answers.lowestWins.insert(nameKey(game), lowest);
    read();
}

QList<Pick> SheetImport::peopleFor(const QString& written) const {
    QStringList names = m_roster;
    for (const SheetName& other : newNames())
        if (other.written != written && other.takenFor.isEmpty())
            names.append(other.written);
    std::ranges::sort(names, {}, folded);
    QList<Pick> all{{.name = tr("Somebody new"), .value = written}};
    for (const QString& name : std::as_const(names))
        all.append({.key = static_cast<int>(all.size()), .name = name, .value = name});
    return all;
}

void SheetImport::takeFor(const QString& written, const QString& name) {
    m_answers.people.insert(nameKey(written), name);
    read();
}

bool SheetImport::importIt() {
    m_shell->jobs()->start(
        tr("Importing"), tasks::importPlays(m_file.value<UserFile>(), open::foreignFileOf(m_reading.plays)));
    const auto next = std::find_if(m_sheets.begin() + m_shown + 1, m_sheets.end(),
                                   [](const open::ClubSheet& sheet) { return sheet.holdsResults(); });
    if (next == m_sheets.end())
        return false;
    // It may be another game's.
    m_answers.game.clear();
    showSheet(static_cast<int>(next - m_sheets.begin()));
    return true;
}

} // namespace croupier
