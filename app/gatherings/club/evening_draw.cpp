#include "app/gatherings/club/evening_draw.h"

#include "app/gatherings/club/evening_games.h"
#include "app/gatherings/club/evening_report.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/season/draw.h"
#include "db/drafts.h"
#include "db/roster.h"

namespace croupier {
namespace {

constexpr auto eveningDraft = "evening";
constexpr int mostGamesChosen = 20;

QList<QStringList> whoSatWhere(Database& database, const QString& eveningId) {
    QList<QStringList> tables;
    for (const club::EveningTable& table : club::tablesOf(database, eveningId))
        tables.append(catalogue::find(database, {.onlyKey = table.key}, 1).value(0).players);
    return tables;
}

} // namespace

void EveningDraw::componentComplete() {
    m_random.seed(static_cast<quint32>(m_shell->platform()->now().wall));
    m_shell->guarded([this] {
        m_roster = roster::names(database());
        m_tonight = whoSatWhere(database(), m_eveningId);
        QList<club::EveningSummary> others = club::evenings(database());
        others.removeIf([this](const club::EveningSummary& evening) { return evening.id == m_eveningId; });
        m_lastTime = whoSatWhere(database(), others.value(0).id);
        m_standings = club::namesByStanding(database(), m_eveningId, m_shell->platform()->localTime().date());

        const QList<club::EveningTable> earlier = club::tablesOf(database(), m_eveningId);
        m_round = earlier.isEmpty() ? 1 : earlier.last().round + 1;
        const auto unfinished =
            static_cast<int>(std::ranges::count(earlier, false, &club::EveningTable::finished));
        m_stillPlaying =
            unfinished > 0 ? tr("No result yet at %n table(s).", nullptr, unfinished) : QString();
        for (qsizetype index = 0; index < earlier.size(); ++index)
            m_here += earlier[index].round == m_round - 1 ? m_tonight[index] : QStringList();
        resume(QJsonDocument::fromJson(drafts::of(database(), 0).value(eveningDraft).value(0).toUtf8())
                   .object());
    });
    if (m_tables.isEmpty())
        draw();
    emit changed();
}

// The games stay chosen from one evening to the next.
void EveningDraw::resume(const QJsonObject& draft) {
    const auto namesIn = [this](const QJsonValue& list) {
        QStringList names = list.toVariant().toStringList();
        for (QString& name : names)
            if (const std::optional<roster::Member> renamed = roster::onceCalled(database(), name, {}))
                name = renamed->name;
        return names;
    };
    const QList<Playable> all = club::playables(database());
    for (const QJsonValue game : draft["games"].toArray()) {
        const auto known = std::ranges::find(all, game[0].toString(), &Playable::key);
        m_games.append(known == all.end() ? club::playableNamed(game[1].toString(), database()) : *known);
    }
    // A round that was taken back is drawn again with the same people.
    const QString drawnFor = draft["evening"].toString();
    if (drawnFor != m_eveningId &&
        (!m_eveningId.isEmpty() || !club::tablesOf(database(), drawnFor).isEmpty()))
        return;
    const bool begun = draft["round"] == m_round;
    m_here = namesIn(draft["here"]) + (begun ? QStringList() : m_here);
    m_here.removeDuplicates();
    m_byStanding = draft["by_standing"].toBool();
    m_byHand = begun && draft["by_hand"].toBool();
    for (const QJsonValue table : begun ? draft["tables"].toArray() : QJsonArray())
        m_tables.append({table[0].toInt(), namesIn(table[1])});
    for (const QString& name : std::as_const(m_here))
        if (!m_roster.contains(name))
            m_roster.prepend(name);
}

void EveningDraw::publish() {
    QJsonArray games;
    for (const Playable& game : std::as_const(m_games))
        games.append(QJsonArray{game.key, game.name});
    QJsonArray tables;
    for (const Seated& table : std::as_const(m_tables))
        tables.append(QJsonArray{table.game, QJsonArray::fromStringList(table.names)});
    const QJsonObject draft{
        {"evening", m_eveningId}, {"round", m_round}, {"here", QJsonArray::fromStringList(m_here)},
        {"games", games},         {"tables", tables}, {"by_standing", m_byStanding},
        {"by_hand", m_byHand}};
    m_shell->guarded([&] { drafts::save(database(), 0, eveningDraft, {jsonLine(draft)}); });
    emit changed();
}

void EveningDraw::follow() {
    if (m_byHand)
        publish();
    else
        draw();
}

// A later round is drawn whole as its page opens, and may have been read out before somebody comes or goes.
void EveningDraw::followThePeople() {
    const auto suits = [this](const Seated& table) {
        return table.names.size() >= m_games.value(table.game).fewest;
    };
    if (m_round > 1 && waiting().isEmpty() && std::ranges::all_of(m_tables, suits))
        publish();
    else
        follow();
}

void EveningDraw::draw() {
    QList<SeatRange> ranges;
    for (const Playable& game : std::as_const(m_games))
        ranges.append({game.fewest, game.most});
    QStringList people = m_here.mid(0, season::mostMembers);
    const QList<season::TableSize> sizes = season::sizesFor(static_cast<int>(people.size()), ranges);

    // If somebody must wait, it is not one who has waited already.
    std::shuffle(people.begin(), people.end(), m_random);
    std::ranges::stable_sort(people, {}, [this](const QString& name) {
        return std::ranges::count_if(m_tonight,
                                     [&](const QStringList& table) { return table.contains(name); });
    });
    people.resize(std::accumulate(sizes.begin(), sizes.end(), 0,
                                  [](int sum, const season::TableSize& size) { return sum + size.players; }));
    std::shuffle(people.begin(), people.end(), m_random);
    if (m_byStanding)
        std::ranges::stable_sort(people, {}, [this](const QString& name) {
            return static_cast<size_t>(m_standings.indexOf(name));
        });

    QList<QList<int>> seats;
    for (int next = 0; const season::TableSize& size : sizes) {
        QList<int>& table = seats.emplace_back(size.players);
        std::iota(table.begin(), table.end(), std::exchange(next, next + size.players));
    }
    QList<season::Meeting> meetings;
    for (const QStringList& table : m_tonight + m_lastTime) {
        // Meeting again within an evening is the worse.
        season::Meeting& meeting =
            meetings.emplace_back(season::Meeting{{}, meetings.size() < m_tonight.size() ? 4 : 1});
        for (const QString& name : table)
            if (const qsizetype index = people.indexOf(name); index >= 0)
                meeting.people.append(static_cast<int>(index));
    }
    if (!m_byStanding)
        season::avoidRepeats(seats, meetings, m_random);

    m_tables.clear();
    for (qsizetype index = 0; index < sizes.size(); ++index) {
        m_tables.append(Seated{sizes[index].game});
        for (const int person : std::as_const(seats[index]))
            m_tables.last().names.append(people[person]);
    }
    m_byHand = false;
    publish();
}

QList<Pick> EveningDraw::members() const {
    const QString wanted = folded(m_typed).simplified();
    QList<Pick> picks;
    for (const QString& name : m_roster)
        if (const bool present = m_here.contains(name);
            (present || picks.size() < season::mostMembers) && folded(name).contains(wanted))
            picks.append({.name = name, .selected = present});
    std::ranges::sort(picks, {}, [](const Pick& pick) { return folded(pick.name); });
    return picks;
}

void EveningDraw::setByStanding(bool wanted) {
    m_byStanding = wanted;
    draw();
}

QList<DrawnTable> EveningDraw::tables() const {
    QList<DrawnTable> all;
    for (const Seated& table : m_tables) {
        const Playable game = m_games.value(table.game);
        const bool suits = table.names.size() >= game.fewest && table.names.size() <= game.most;
        all.append({club::tableTitle(static_cast<int>(all.size()) + 1, game.name), table.names,
                    suits ? QString()
                    : game.fewest == game.most
                        ? tr("It suits %1 players.").arg(game.most)
                        : tr("It suits %1 to %2 players.").arg(game.fewest).arg(game.most)});
    }
    return all;
}

QStringList EveningDraw::waiting() const {
    QStringList names = m_games.isEmpty() ? QStringList() : m_here;
    for (const Seated& table : m_tables)
        names.removeIf([&](const QString& name) { return table.names.contains(name); });
    return names;
}

Result<QList<Header>, QString> EveningDraw::headers() const {
    if (m_here.isEmpty())
        return tr("Tick who is here.");
    if (m_games.isEmpty())
        return tr("Choose at least one game.");
    if (m_tables.isEmpty())
        return tr(
            "Too few are here for these games. Tick somebody else, or tap a game and let it take fewer.");
    if (m_tables.size() > season::mostTables)
        return tr("That makes %1 tables, and a round has %2 at most. Tap a game, and let it take more players.")
            .arg(m_tables.size())
            .arg(season::mostTables);
    QList<Header> all;
    QString failure;
    m_shell->guarded([&] {
        for (const Seated& table : m_tables) {
            const Playable game = m_games.value(table.game);
            if (const Result<Header> header = club::tableOf(game, table.names, database()))
                all.append(*header);
            else if (failure.isEmpty())
                failure = wording::labelled(club::tableTitle(static_cast<int>(all.size()) + 1, game.name),
                                            wording::refusal(header.error(), findModule(game.kind), nullptr));
        }
    });
    if (!failure.isEmpty())
        return failure;
    return all;
}

QString EveningDraw::problem() const {
    const Result<QList<Header>, QString> made = headers();
    return made ? QString() : made.error();
}

bool EveningDraw::add(const QList<QString>& newcomers) {
    QStringList names = m_here;
    for (const QString& typed : newcomers) {
        if (const Objection objection = checkName(typed, {})) {
            emit m_shell->failed(wording::refusal(*objection, nullptr, nullptr));
            return false;
        }
        const auto known = std::ranges::find(m_roster, nameKey(typed), nameKey);
        if (!checkName(typed, names))
            names.append(known == m_roster.end() ? typed.trimmed() : *known);
    }
    if (names.size() > season::mostMembers) {
        emit m_shell->failed(tr("That makes %1 people, and an evening has %2 at most.")
                                 .arg(names.size())
                                 .arg(season::mostMembers));
        return false;
    }
    for (const QString& name : names.mid(m_here.size())) {
        if (!m_roster.contains(name))
            m_roster.prepend(name);
        findRoomFor(name);
    }
    m_here = names;
    followThePeople();
    return true;
}

void EveningDraw::findRoomFor(const QString& name) {
    const auto room = [this](const Seated& table) {
        return m_games.value(table.game).most - table.names.size();
    };
    if (const auto roomiest = std::ranges::max_element(m_tables, {}, room);
        roomiest != m_tables.end() && room(*roomiest) > 0)
        roomiest->names.append(name);
}

void EveningDraw::unseat(const QString& name) {
    for (Seated& table : m_tables)
        table.names.removeAll(name);
}

void EveningDraw::toggle(const QString& name) {
    if (m_here.removeAll(name) == 0) {
        add({name});
        return;
    }
    unseat(name);
    m_tables.removeIf([](const Seated& table) { return table.names.isEmpty(); });
    followThePeople();
}

QList<Pick> EveningDraw::gameChoices() const {
    QList<Pick> picks;
    m_shell->guarded([&] {
        for (const Playable& game : club::playables(database()))
            if (std::ranges::count(m_games, game.key, &Playable::key) == 0)
                picks.append({static_cast<int>(picks.size()), game.name});
    });
    return picks;
}

bool EveningDraw::addGame(const QString& name) {
    if (const Objection objection = checkName(name, {}); objection || m_games.size() == mostGamesChosen) {
        emit m_shell->failed(objection ? wording::refusal(*objection, nullptr, nullptr)
                                       : tr("A round has %1 different games at most.").arg(mostGamesChosen));
        return false;
    }
    m_shell->guarded([&] {
        if (const Playable game = club::playableNamed(name, database());
            std::ranges::count(m_games, game.key, &Playable::key) == 0)
            m_games.append(game);
    });
    follow();
    return true;
}

void EveningDraw::removeGame(int index) {
    m_games.removeAt(index);
    draw();
}

void EveningDraw::describeGame(int index, int fewest, int most, bool lowestWins) {
    Playable& game = m_games[index];
    const SeatRange seats = findModule(game.kind)->rules.seats();
    // Whichever was moved takes the other along.
    const bool fewestMoved = fewest != game.fewest;
    game.fewest = std::clamp(fewestMoved ? fewest : std::min(fewest, most), seats.min, seats.max);
    game.most = std::clamp(most, game.fewest, seats.max);
    game.lowestWins = lowestWins;
    m_shell->guarded([&] { club::remember(game, database()); });
    follow();
}

void EveningDraw::move(const QString& name, int table) {
    unseat(name);
    if (table >= m_tables.size())
        m_tables.append({0, {name}});
    else if (table >= 0)
        m_tables[table].names.append(name);
    m_tables.removeIf([](const Seated& each) { return each.names.isEmpty(); });
    m_byHand = true;
    publish();
}

void EveningDraw::exchange(const QString& one, const QString& other) {
    for (Seated& table : m_tables)
        for (QString& name : table.names)
            name = name == one ? other : name == other ? one : name;
    m_byHand = true;
    publish();
}

void EveningDraw::changeGame(int table) {
    m_tables[table].game = (m_tables[table].game + 1) % static_cast<int>(m_games.size());
    m_byHand = true;
    publish();
}

QString EveningDraw::start() {
    const Result<QList<Header>, QString> made = headers();
    QString started;
    if (!made)
        emit m_shell->failed(made.error());
    else
        m_shell->guarded([&] {
            started = club::addRound(m_shell->store(), m_eveningId, *made, m_shell->platform()->now());
        });
    if (started.isEmpty())
        return {};
    m_eveningId = started;
    publish();
    m_shell->refreshLists();
    return started;
}

} // namespace croupier
