#include "app/gatherings/gathering.h"

#include "app/game/refusals.h"
#include "app/wording/formats.h"
#include "db/players.h"

namespace croupier {

QString tableName(const Header& header) {
    const QString lead = header.inClass.className + " · ";
    return header.title.startsWith(lead) ? header.title.mid(lead.size()) : header.title;
}

TableCard cardOf(const Session& session) {
    TableCard card = gatheringOf(session).card(session);
    card.gameId = session.header().id;
    card.title = tableName(session.header());
    card.stage = session.position().finished() ? wording::Tr::tr("Finished")
                                               : moduleOf(session).story.stage(session.position());
    return card;
}

Gathering::~Gathering() {
    leave(std::exchange(m_tables, {}));
}

void Gathering::componentComplete() {
    if (m_own) {
        m_classId = m_own->classId();
        connect(m_own, &QObject::destroyed, this,
                [this] { m_tables.removeAll(std::exchange(m_own, nullptr)); });
    } else {
        // An import may bring a table back.
        connect(m_shell, &Shell::listsChanged, this, &Gathering::holdTables);
    }
    connect(m_shell->platform(), &Platform::resumed, this, &Gathering::changed);
    connect(this, &Gathering::changed, &m_bell, &SharedBell::refresh);
    connect(this, &Gathering::changed, &m_codes, &Codes::changed);
    connect(this, &Gathering::played, &m_attendance, &Attendance::changed);
    holdTables();
}

void Gathering::holdTables() {
    classes::Deal deal;
    if (!m_classId.isEmpty())
        m_shell->guarded([&] {
            Database& database = m_shell->store().database();
            deal = classes::dealOf(database, m_classId,
                                   m_own ? std::optional(m_own->session().header().inClass.dealt)
                                         : std::nullopt);
            m_people = classes::pupils(database, m_classId);
        });
    if (m_own && !deal.tables.contains(m_own->gameId()))
        deal = {.tables = {m_own->gameId()}};
    m_class = deal.schoolClass;
    const QList<Table*> before = std::exchange(m_tables, {});
    for (const QString& id : std::as_const(deal.tables))
        if (m_own && id == m_own->gameId())
            m_tables.append(m_own);
        else if (std::optional<StoredGame> game = m_shell->load(id);
                 game && moduleOf(game->session).setup.gathering())
            m_tables.append(m_shell->tables()->hold(
                std::move(*game), m_own && m_own->readOnly() ? Table::Use::Review : Table::Use::Play));
    leave(before);
    for (Table* table : std::as_const(m_tables)) {
        connect(table, &Table::changed, this, &Gathering::played, Qt::UniqueConnection);
        connect(table->clocks(), &TableClocks::ticked, this, &Gathering::changed, Qt::UniqueConnection);
        if (table != m_own)
            connect(table, &Table::refused, m_shell, &Shell::failed, Qt::UniqueConnection);
        if (const Sharing* sharing = OpenTables::sharingOf(table))
            connect(sharing, &Sharing::changed, this, &Gathering::changed, Qt::UniqueConnection);
    }
    emit changed();
    emit played();
}

void Gathering::leave(const QList<Table*>& tables) {
    for (Table* table : tables)
        if (m_shell && table != m_own)
            m_shell->tables()->leave(table);
}

QList<Table*> Gathering::playing() const {
    QList<Table*> tables = m_tables;
    tables.removeIf([](const Table* table) { return table->readOnly() || table->finished(); });
    return tables;
}

QList<TableCard> Gathering::cards() const {
    constexpr qint64 quietSeconds = 180;
    QList<TableCard> all;
    for (Table* table : m_tables) {
        TableCard& card = all.emplace_back(cardOf(table->session()));
        if (table->finished())
            continue;
        if (table->clocks()->stopped() && !m_bell.stopped())
            card.stage = tr("Paused");
        else if (const qint64 silence = m_bell.silenceAt(*table);
                 silence >= (quietSeconds + card.debateSeconds) * 1000)
            card.signs.append(tr("Quiet for %1").arg(wording::duration(silence)));
        if (const Sharing* sharing = OpenTables::sharingOf(table); sharing && sharing->requested())
            card.signs.prepend(tr("A phone asks for a correction"));
    }
    return all;
}

QStringList Gathering::unplayed() const {
    QStringList ids;
    for (const Table* table : playing())
        if (table->unplayed())
            ids.append(table->gameId());
    return ids;
}

void Gathering::end() const {
    for (Table* table : playing())
        table->end();
}

bool Gathering::endOrDiscard() {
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

bool Gathering::renameClass(const QString& typed) {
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

void Gathering::deleteClass() {
    m_codes.stop();
    m_shell->guarded([&] { classes::remove(m_shell->store().database(), m_class.id); });
}

void Gathering::eraseNames() {
    m_shell->jobs()->start(tr("Erasing"), [id = m_class.id](Work& work) {
        players::eraseClass(work.store(), id, tr("Anonymous %1"));
        return Verdict{
            {tr("The class’s names are erased, in the automatic backups too. Its results are kept.")}};
    });
}

void Gathering::playAgain() {
    if (over()) {
        m_shell->setUp(m_own->game(), m_own->gameId());
        return;
    }
    const Header& last = m_own->session().header();
    Header next{.rules = last.rules,
                .opening = last.opening,
                .players = last.players,
                .preferences = last.preferences,
                .inClass = last.inClass,
                .bankers = last.bankers};
    next.title = tr("%1, again").arg(last.title).left(limits::textLength);
    for (const Table* table : std::as_const(m_tables))
        next.inClass.number = std::max(next.inClass.number, table->session().header().inClass.number + 1);
    m_shell->guarded([&] {
        const QString id = storeTables(m_shell->store(), {next}, m_shell->platform()->now()).first();
        const std::optional<qint64> bell = m_bell.until();
        holdTables();
        for (Table* table : playing())
            if (table->gameId() == id && bell)
                table->playUntil(gatheringOf(table->session()).bellClock(),
                                 QDateTime::fromMSecsSinceEpoch(*bell));
        m_shell->refreshLists();
        m_shell->open(id);
    });
}

} // namespace croupier
