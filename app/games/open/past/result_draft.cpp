#include "app/games/open/past/result_draft.h"

#include "app/games/open/past/result_correction.h"
#include "app/games/open/setup/evening_tables.h"
#include "app/games/open/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "app/table/season/choices.h"
#include "core/open/typed_sum.h"
#include "core/session/unplayed.h"
#include "core/values/word_set.h"
#include "db/club.h"
#include "db/import.h"
#include "db/roster.h"

namespace croupier {
namespace {

qsizetype indexOfName(const QStringList& names, const QString& name) {
    const QString key = nameKey(name);
    const auto found =
        std::find_if(names.begin(), names.end(), [&](const QString& each) { return nameKey(each) == key; });
    return found == names.end() ? -1 : found - names.begin();
}

// The first few that contain what is typed. Those that were chosen always show, so that they can be dropped.
QList<Pick> namesOnOffer(const QStringList& names, const QString& typed, const QStringList& chosen,
                         int most) {
    const QString wanted = folded(typed).simplified();
    QList<Pick> picks;
    for (const QString& name : names) {
        const bool selected = chosen.contains(name);
        if ((selected || picks.size() < most) && folded(name).simplified().contains(wanted))
            picks.append({.name = name, .selected = selected});
    }
    return picks;
}

} // namespace

void ResultDraft::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    shell->guarded([&] {
        constexpr int latest = 100;
        Database& database = shell->store().database();
        m_roster = roster::names(database);
        m_games.clear();
        QStringList all;
        for (const GameSummary& game : catalogue::find(database, {}, latest))
            all.append(game.subject);
        QSet<QString> seen{QString()};
        for (const QString& subject : all + catalogue::subjects(database))
            if (const QString value = choices::gameValue({}, subject); !seen.contains(nameKey(value))) {
                seen.insert(nameKey(value));
                m_games.append(choices::gameName(value));
            }
    });
    emit changed();
}

QList<Pick> ResultDraft::games() const {
    const bool known = m_games.contains(m_gameName);
    return namesOnOffer(m_games, known ? QString() : m_gameName, {m_gameName}, 6);
}

QList<Pick> ResultDraft::people() const {
    return namesOnOffer(m_roster, m_typed, names(), 12);
}

QStringList ResultDraft::names() const {
    QStringList all;
    for (const ResultLine& player : m_players)
        all.append(player.name);
    return all;
}

open::PastResult ResultDraft::result() const {
    open::PastResult result{.byScore = !m_winnersTapped && !m_inOrder};
    QList<qsizetype> sides;
    for (const ResultLine& player : m_players) {
        const qsizetype side = player.team > 0 ? -player.team : result.players.size();
        if (!sides.contains(side))
            sides.append(side);
        const int place = m_inOrder ? static_cast<int>(sides.indexOf(side)) + 1 : player.rank;
        result.players.append({.score = player.score,
                               .place = place > 0 ? std::optional(place) : std::nullopt,
                               .won = m_inOrder ? place == 1 : m_winnersTapped && player.won});
    }
    // A team has one score, which need be typed only once.
    for (qsizetype index = 0; index < m_players.size(); ++index)
        for (const ResultLine& mate : m_players)
            if (QString& score = result.players[index].score;
                result.byScore && score.isEmpty() && mate.team > 0 && mate.team == m_players[index].team)
                score = mate.score;
    return result;
}

Result<Session> ResultDraft::build() const {
    QJsonArray players;
    QMap<int, QList<Seat>> teams;
    for (const ResultLine& player : m_players) {
        const Seat seat = Seat::at(players.size());
        players.append(QJsonObject{{"name", player.name}});
        teams[player.team > 0 ? player.team : open::maxPlayers + seat.number].append(seat);
    }
    open::Options options{.name = m_gameName,
                          .wins = m_lowestWins ? open::Wins::Lowest : open::Wins::Highest};
    if (!teams.isEmpty() && teams.firstKey() <= open::maxPlayers)
        options.teams = teams.values();
    Result<Header> header = newHeader(open::rules(), players, json::Object<open::Options>::write(options));
    if (!header)
        return header.error();
    Session session(std::move(*header));
    if (const Objection objection = session.append(open::rules().write(open::GameMove(result()))))
        return *objection;
    return session;
}

QList<ResultLine> ResultDraft::lines() const {
    QList<ResultLine> all = m_players;
    const Result<Session> session = build();
    if (!session)
        return all;
    const Ranking ranking = session->position().ranking();
    for (qsizetype index = 0; index < all.size(); ++index) {
        all[index].won = ranking.winners().contains(Seat::at(index));
        all[index].place = !m_inOrder && all[index].rank == 0 && all[index].score.isEmpty()
                               ? 0
                               : ranking.place(Seat::at(index));
    }
    return all;
}

void ResultDraft::setLowestWins(bool lowest) {
    m_lowestWins = lowest;
    m_orderTapped = true;
    m_inOrder = false;
    forgetRanks();
    // Asking for it is asking that the scores decide, if there are any.
    m_winnersTapped =
        m_winnersTapped && std::all_of(m_players.begin(), m_players.end(),
                                       [](const ResultLine& each) { return each.score.isEmpty(); });
    emit changed();
}

bool ResultDraft::inTeams() const {
    return std::ranges::any_of(m_players, &ResultLine::team);
}

void ResultDraft::setInTeams(bool wanted) {
    for (qsizetype index = 0; index < m_players.size(); ++index)
        m_players[index].team = wanted ? 1 + static_cast<int>(2 * index / m_players.size()) : 0;
    forgetRanks();
    emit changed();
}

void ResultDraft::changeTeam(int index) {
    const int own = std::exchange(m_players[index].team, 0);
    m_players[index].team = own > std::ranges::max(m_players, {}, &ResultLine::team).team ? 1 : own + 1;
    forgetRanks();
    emit changed();
}

void ResultDraft::placeNext(int index) {
    m_placed = index < m_placed ? 0 : m_placed;
    m_players.move(index, m_placed++);
    forgetRanks();
    emit changed();
}

QString ResultDraft::verdict() const {
    QStringList winners;
    for (const ResultLine& line : lines())
        if (line.won)
            winners.append(line.name);
    return verdictFor(winners);
}

QString ResultDraft::problem() const {
    if (m_gameName.trimmed().isEmpty() && m_corrected.isEmpty())
        return tr("Say which game was played.");
    if (m_players.isEmpty())
        return tr("Say who played.");
    const Result<Session> session = build();
    return session ? QString() : wording::refusal(session.error(), findModule(open::Game::id), nullptr);
}

bool ResultDraft::blank() const {
    return !m_inOrder && std::ranges::none_of(m_players, [](const ResultLine& player) {
        return player.won || !player.score.isEmpty();
    });
}

void ResultDraft::setGameName(const QString& name) {
    const QString before = nameKey(std::exchange(m_gameName, name));
    if (nameKey(name) != before && m_corrected.isEmpty()) {
        const bool known = indexOfName(m_games, name) >= 0;
        // What was tapped for a new game stands while its name is typed or respelt, but not started afresh.
        m_orderTapped = m_orderTapped && !known && nameKey(name).startsWith(before.left(1));
        m_lowestWins = m_lowestWins && m_orderTapped;
        if (known)
            m_shell->guarded([&] { m_lowestWins = open::lowestWinsAt(name, m_shell->store().database()); });
    }
    emit changed();
}

QString ResultDraft::correct(const QString& gameId) {
    const std::optional<StoredGame> game = m_shell->load(gameId);
    if (!game)
        return {};
    const QStringList seated = playerNames(game->session);
    QString day = game->session.header().started.toLocalTime().date().toString(Qt::ISODate);
    if (!game->session.position().finished()) {
        standFor(game->session);
        return day;
    }
    const open::State& state = open::stateOf(game->session.position());
    m_corrected = gameId;
    m_gameName = state.options.name;
    m_lowestWins = state.options.wins == open::Wins::Lowest;
    m_winnersTapped =
        !game->session.rules().write(game->session.currentMove(state.resultEntry)).value("by_score").toBool();
    for (qsizetype index = 0; index < state.result.size(); ++index) {
        const open::Finish& finish = state.result[index];
        m_players.append({seated[index], finish.score, 0, finish.won,
                          state.hasTeams() ? state.sideOf(Seat::at(index)) + 1 : 0,
                          finish.place.value_or(0)});
        m_roster.removeAll(seated[index]);
    }
    m_roster = seated + m_roster;
    emit changed();
    return day;
}

void ResultDraft::standFor(const Session& table) {
    const Ranking ranking = table.position().ranking();
    const QStringList seated = playerNames(table);
    m_table = table.header();
    m_gameName = gameNameOf(table);
    m_lowestWins = ranking.lowestWins;
    const bool teams = ranking.seats.last().side < seated.size() - 1;
    for (qsizetype index = 0; index < seated.size(); ++index)
        m_players.append({.name = seated[index], .team = teams ? ranking.seats[index].side + 1 : 0});
    emit changed();
}

bool ResultDraft::add(const QList<QString>& newcomers) {
    QStringList seated = names();
    for (const QString& name : newcomers) {
        Objection objection = checkName(name, seated);
        if (seated.size() == open::maxPlayers)
            objection = Refusal{.reason = Fault::PlayerCount, .least = 1, .bound = open::maxPlayers};
        if (objection)
            return refuse(wording::refusal(*objection, findModule(open::Game::id), nullptr));
        seated.append(name);
    }
    for (const QString& name : newcomers) {
        if (indexOfName(m_roster, name) < 0)
            m_roster.append(name.trimmed());
        m_players.append({m_roster[indexOfName(m_roster, name)]});
    }
    forgetRanks();
    emit changed();
    return true;
}

// They were those of the result as it was imported.
void ResultDraft::forgetRanks() {
    for (ResultLine& player : m_players)
        player.rank = 0;
}

void ResultDraft::toggle(const QString& name) {
    if (m_players.removeIf([&](const ResultLine& player) { return player.name == name; }) == 0) {
        add({name});
        return;
    }
    forgetRanks();
    emit changed();
}

void ResultDraft::toggleWinner(int index) {
    m_players = lines();
    const ResultLine tapped = m_players[index];
    for (ResultLine& player : m_players)
        if (player.name == tapped.name || (tapped.team > 0 && player.team == tapped.team))
            player.won = !tapped.won;
    m_winnersTapped = true;
    forgetRanks();
    emit changed();
}

bool ResultDraft::setScore(int index, const QString& typed) {
    if (index >= m_players.size() || (!typed.isEmpty() && (!open::valueOf(typed) || !typed.back().isDigit())))
        return false;
    if (std::exchange(m_players[index].score, typed) != typed)
        forgetRanks();
    emit changed();
    return true;
}

bool ResultDraft::save(const QString& day) {
    if (const QString why = problem(); !why.isEmpty())
        return refuse(why);
    const Instant now = m_shell->platform()->now();
    StoredGame game = arriving(*build(), now);
    // At the present time of day, so that the results of one evening keep the order in which they were
    // entered.
    const QDateTime local = QDateTime::fromSecsSinceEpoch(now.wall / 1000);
    game.session.header().started =
        local.addDays(local.date().daysTo(QDate::fromString(day, Qt::ISODate))).toUTC();
    bool saved = false;
    m_shell->guarded([&] {
        if (m_table) {
            if (const auto table = m_shell->load(m_table->id);
                table && (wasPlayed(table->session) ||
                          catalogue::isBinned(m_shell->store().database(), m_table->id))) {
                refuse(tr("A phone has entered this table’s score meanwhile. Go back to see it."));
                return;
            }
            club::storeResultFor(m_shell->store(), *m_table, game, now);
            m_shell->tables()->passPhonesOn(m_table->id, game);
            m_shell->refreshLists();
        } else if (m_corrected.isEmpty()) {
            m_shell->store().create(game, now);
        } else {
            m_corrected = open::correctResult(m_shell->store(), m_corrected, game.session, now);
        }
        saved = true;
    });
    if (!saved)
        return false;
    if (!m_corrected.isEmpty()) {
        m_shell->open(m_corrected);
        return true;
    }
    if (indexOfName(m_games, m_gameName) < 0)
        m_games.prepend(m_gameName);
    for (ResultLine& player : m_players)
        player = {.name = player.name, .team = player.team};
    m_winnersTapped = m_orderTapped = m_inOrder = false;
    m_placed = 0;
    m_lastSaved = names() << m_gameName;
    emit changed();
    emit m_shell->tables()->restful();
    return true;
}

bool ResultDraft::refuse(const QString& message) {
    emit m_shell->failed(message);
    return false;
}

} // namespace croupier
