// A lesson's tables, and its bell.
#include "app/cities/classes/lesson.h"

#include "app/cities/end_time.h"

#include <QQmlEngine>

namespace croupier::cities {

Lesson::~Lesson() {
    leave(std::exchange(m_tables, {}));
}

void Lesson::componentComplete() {
    if (m_own) {
        m_classId = m_own->classId();
        connect(m_own, &QObject::destroyed, this,
                [this] { m_tables.removeAll(std::exchange(m_own, nullptr)); });
    } else {
        // An import may bring a table back.
        connect(m_shell, &Shell::listsChanged, this, &Lesson::holdTables);
    }
    connect(m_shell->platform(), &Platform::resumed, this, &Lesson::refresh);
    holdTables();
}

void Lesson::holdTables() {
    classes::Deal deal;
    if (!m_classId.isEmpty())
        m_shell->guarded([&] {
            Database& database = m_shell->store().database();
            deal = classes::dealOf(database, m_classId,
                                   m_own ? std::optional(m_own->session().header().inClass.dealt)
                                         : std::nullopt);
            m_pupils = classes::pupils(database, m_classId);
        });
    if (m_own && !deal.tables.contains(m_own->gameId()))
        deal = {.tables = {m_own->gameId()}};
    m_class = deal.schoolClass;
    const QList<Table*> before = std::exchange(m_tables, {});
    for (const QString& id : std::as_const(deal.tables))
        if (m_own && id == m_own->gameId())
            m_tables.append(m_own);
        else if (std::optional<StoredGame> game = m_shell->load(id);
                 game && &game->session.rules() == &rules())
            m_tables.append(m_shell->tables()->hold(
                std::move(*game), m_own && m_own->readOnly() ? Table::Use::Review : Table::Use::Play));
    leave(before);
    for (Table* table : std::as_const(m_tables)) {
        connect(table, &Table::changed, this, &Lesson::played, Qt::UniqueConnection);
        connect(table->clocks(), &TableClocks::ticked, this, &Lesson::refresh, Qt::UniqueConnection);
        if (table != m_own)
            connect(table, &Table::refused, m_shell, &Shell::failed, Qt::UniqueConnection);
        if (const Sharing* sharing = OpenTables::sharingOf(table))
            connect(sharing, &Sharing::changed, this, &Lesson::changed, Qt::UniqueConnection);
    }
    refresh();
    emit played();
}

void Lesson::leave(const QList<Table*>& tables) {
    for (Table* table : tables)
        if (m_shell && table != m_own)
            m_shell->tables()->leave(table);
}

void Lesson::refresh() {
    if (const Table* table = timekeeper() ? timekeeper() : playing().value(0)) {
        const QDateTime now = m_shell->platform()->localTime();
        const std::optional<qint64> until = clockOf(table).value_or(Clock()).until;
        if (std::exchange(m_bellSeen, until) != until || !m_nextBell.isValid() || m_nextBell <= now)
            m_nextBell = likelyBell(
                now, stateOf(table->session().position()).options->minutes.value_or(usualMinutes), until);
    }
    emit changed();
}

QList<Table*> Lesson::playing() const {
    QList<Table*> tables = m_tables;
    tables.removeIf([](const Table* table) { return table->readOnly() || table->finished(); });
    return tables;
}

std::optional<Clock> Lesson::clockOf(const Table* table) const {
    for (const Clock& clock : table->openGame().clocks().onTable())
        if (clock.id == gameClock)
            return clock;
    return {};
}

Table* Lesson::timekeeper() const {
    for (Table* table : playing())
        if (const std::optional<Clock> clock = clockOf(table);
            clock && (clock->until || !inClass()) && !clock->lapsed(m_shell->platform()->now()))
            return table;
    return nullptr;
}

QList<TableCard> Lesson::cards() const {
    QList<TableCard> all;
    for (Table* table : m_tables) {
        const Session& session = table->session();
        const qint64 latest = session.size() > 0 ? session.at(session.size()).action.at.value_or(0) : 0;
        const qint64 silence = table->timePlayed(m_shell->platform()->now()) - latest;
        // Nor does the time before today's bell was set count.
        const qint64 today = clockOf(table).value_or(Clock()).watch.elapsed(m_shell->platform()->now());
        all.append(cardOf(session, needsBell() ? 0 : std::min(silence, today),
                          table->clocks()->stopped() && !stopped()));
        if (const Sharing* sharing = OpenTables::sharingOf(table); sharing && sharing->requested())
            all.last().signs.prepend(Tr::tr("A banker asks for a correction"));
    }
    return all;
}

bool Lesson::begun() const {
    return std::ranges::any_of(
        m_tables, [&](const Table* table) { return table->timePlayed(m_shell->platform()->now()) >= 1000; });
}

QStringList Lesson::unplayed() const {
    QStringList ids;
    for (const Table* table : playing())
        if (table->unplayed())
            ids.append(table->gameId());
    return ids;
}

bool Lesson::stopped() const {
    return !over() && std::ranges::all_of(playing(), [](Table* table) { return table->clocks()->stopped(); });
}

QString Lesson::reminder() const {
    for (Table* table : playing())
        if (!table->clocks()->reminder().isEmpty())
            return table->clocks()->reminder();
    return {};
}

bool Lesson::needsBell() const {
    return !timekeeper() &&
           std::ranges::any_of(playing(), [&](const Table* table) { return clockOf(table).has_value(); });
}

bool Lesson::timeIsUp() const {
    const Table* table = timekeeper();
    return table && !stopped() && clockOf(table)->remaining(m_shell->platform()->now()) == 0;
}

TableClocks* Lesson::clocks() const {
    Table* table = timekeeper();
    return table ? table->clocks() : nullptr;
}

QString Lesson::bell() const {
    const Table* table = timekeeper();
    const std::optional<qint64> until = table ? clockOf(table)->until : std::nullopt;
    return until ? QDateTime::fromMSecsSinceEpoch(*until).toString("HH:mm") : QString();
}

QString Lesson::pace() const {
    const Table* largest = nullptr;
    const auto citizens = [](const Table* table) {
        return present(stateOf(table->session().position())).size();
    };
    for (const Table* table : playing())
        largest = !largest || citizens(table) > citizens(largest) ? table : largest;
    if (!largest)
        return {};
    const auto minutes = static_cast<int>(m_shell->platform()->localTime().secsTo(m_nextBell) / 60);
    return paceText(*stateOf(largest->session().position()).options, citizens(largest), minutes);
}

void Lesson::suggestBell() {
    m_nextBell = {};
    refresh();
}

void Lesson::moveBell(int minutes) {
    if (const QDateTime moved = m_nextBell.addSecs(minutes * 60LL); moved > m_shell->platform()->localTime())
        m_nextBell = moved;
    emit changed();
}

void Lesson::playOn() {
    refresh();
    const QDateTime bell = m_nextBell;
    for (Table* table : playing())
        table->playUntil(gameClock, bell);
}

bool Lesson::stop(const QString& reminder) {
    return std::ranges::all_of(playing(), [&](Table* table) { return table->stopForToday(reminder); });
}

void Lesson::end() {
    for (Table* table : playing())
        table->end();
}

bool Lesson::endOrDiscard() {
    const QStringList discarded = unplayed();
    const bool goesOn = m_own ? !discarded.contains(m_own->gameId()) : discarded.size() < m_tables.size();
    for (Table* table : playing())
        if (!table->unplayed())
            table->end();
    for (const QString& id : discarded)
        m_shell->setBinned(id, true);
    holdTables();
    return goesOn;
}

bool Lesson::renameClass(const QString& typed) {
    const QString name = typed.trimmed();
    if (const Objection objection = checkName(name, {})) {
        emit m_shell->failed(wording::refusal(*objection, nullptr, nullptr));
        return false;
    }
    const auto relabel = [&](Header& header) {
        if (const QString& old = m_class.name; header.title.startsWith(old + " · "))
            header.title = (name + header.title.mid(old.size())).left(limits::textLength);
    };
    m_shell->guarded([&] {
        GameStore& store = m_shell->store();
        store.database().transaction([&] {
            classes::rename(store.database(), m_class.id, name);
            for (const Table* table : std::as_const(m_tables))
                store.edit(table->openGame().key(), table->session().position().latecomers(),
                           m_shell->platform()->now(), relabel);
        });
        m_class.name = name;
    });
    for (Table* table : std::as_const(m_tables))
        table->catchUp();
    emit changed();
    return m_class.name == name;
}

void Lesson::deleteClass() {
    stopSharing();
    m_shell->guarded([&] { classes::remove(m_shell->store().database(), m_class.id); });
}

Debriefing* Lesson::debrief() const {
    QList<Session> games;
    QList<QPointer<Sharing>> displays;
    for (Table* table : m_tables) {
        games.append(table->session());
        displays.append(OpenTables::sharingOf(table));
    }
    return new Debriefing(*m_shell, className(), games, static_cast<int>(m_tables.indexOf(m_own)) + 1,
                          displays);
}

} // namespace croupier::cities
