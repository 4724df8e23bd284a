#include "app/gatherings/gathering.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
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

void Gathering::componentComplete() {
    if (m_own)
        m_classId = m_own->classId();
    else // An import may bring a table back.
        connect(&shell(), &Shell::listsChanged, this, &Gathering::holdTables);
    connect(shell().platform(), &Platform::resumed, this, &Gathering::changed);
    connect(this, &Gathering::changed, &m_bell, &SharedBell::refresh);
    connect(this, &Gathering::changed, &m_codes, &Codes::changed);
    connect(this, &Gathering::played, &m_attendance, &Attendance::changed);
    holdTables();
}

void Gathering::holdTables() {
    classes::Deal deal;
    if (!m_classId.isEmpty())
        shell().guarded([&] {
            Database& database = shell().store().database();
            deal = classes::dealOf(database, m_classId,
                                   m_own ? std::optional(m_own->session().header().inClass.dealt)
                                         : std::nullopt);
            m_people = classes::pupils(database, m_classId);
        });
    if (m_own && !deal.tables.contains(m_own->gameId()))
        deal = {.tables = {m_own->gameId()}};
    m_class = deal.schoolClass;
    deal.tables.removeIf([this](const QString& id) {
        GameSummary game;
        shell().guarded(
            [&] { game = catalogue::find(shell().store().database(), {.onlyId = id}, 1).value(0); });
        return findModule(game.game) && !findModule(game.game)->setup.gathering();
    });
    hold(deal.tables, m_own);
    for (Table* table : tables())
        connect(table->clocks(), &TableClocks::ticked, this, &Gathering::changed, Qt::UniqueConnection);
}

QList<TableCard> Gathering::cards() const {
    constexpr qint64 quietSeconds = 180;
    QList<TableCard> all;
    for (Table* table : tables()) {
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

bool Gathering::renameClass(const QString& typed) {
    const QString name = typed.trimmed();
    if (const Objection objection = checkName(name, {})) {
        emit shell().failed(wording::refusal(*objection, nullptr, nullptr));
        return false;
    }
    const auto relabel = [&](Header& header) {
        if (const QString& old = m_class.name; header.title.startsWith(old + " · "))
            header.title = (name + header.title.mid(old.size())).left(limits::textLength);
    };
    shell().guarded([&] {
        GameStore& store = shell().store();
        store.database().transaction([&] {
            classes::rename(store.database(), m_class.id, name);
            for (const Table* table : tables())
                store.edit(table->openGame().key(), table->session().position().latecomers(),
                           shell().platform()->now(), relabel);
        });
        m_class.name = name;
    });
    for (Table* table : tables())
        table->catchUp();
    emit changed();
    return m_class.name == name;
}

void Gathering::deleteClass() {
    m_codes.stop();
    shell().guarded([&] { classes::remove(shell().store().database(), m_class.id); });
}

void Gathering::eraseNames() {
    shell().jobs()->start(tr("Erasing"), [id = m_class.id](Work& work) {
        players::eraseClass(work.store(), id, tr("Anonymous %1"));
        return Verdict{
            {tr("The class’s names are erased, in the automatic backups too. Its results are kept.")}};
    });
}

void Gathering::playAgain() {
    if (over()) {
        shell().setUp(m_own->game(), m_own->gameId());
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
    for (const Table* table : tables())
        next.inClass.number = std::max(next.inClass.number, table->session().header().inClass.number + 1);
    shell().guarded([&] {
        const QString id = storeTables(shell().store(), {next}, shell().platform()->now()).first();
        const std::optional<qint64> bell = m_bell.until();
        holdTables();
        for (Table* table : playing())
            if (table->gameId() == id && bell)
                table->playUntil(gatheringOf(table->session()).bellClock(),
                                 QDateTime::fromMSecsSinceEpoch(*bell));
        shell().refreshLists();
        shell().open(id);
    });
}

} // namespace croupier
