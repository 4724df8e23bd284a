#include "app/shell/shell.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "app/shell/transfers/file_kinds.h"
#include "db/backups.h"
#include "db/classes.h"
#include "db/merging.h"

#include <QDir>
#include <QQmlEngine>

namespace croupier {

Shell::Shell(const QString& dataFolder, const QString& language, Platform& platform)
    : m_dataFolder(dataFolder), m_platform(platform), m_database(databasePath(dataFolder)),
      m_store(m_database, findRules), m_settings(m_database, language), m_jobs(m_database.path(), platform),
      m_tables(m_store, platform, m_settings) {
    connect(&m_tables, &OpenTables::restful, this, &Shell::backUpIfDue);
    connect(&m_jobs, &Jobs::finished, &m_tables, &OpenTables::catchUp);
    connect(&m_jobs, &Jobs::finished, this, &Shell::refreshLists);
    connect(&m_jobs, &Jobs::listArrived, this, &Shell::previewList);
    connect(&m_settings, &Settings::failed, this, &Shell::failed);
    connect(&m_settings, &Settings::languageChanged, this, &Shell::refreshLists);
    guarded([this] { merging::finish(m_store); });
}

QList<GameKind> Shell::games(bool leading) {
    QList<GameKind> rows;
    for (const GameModule* game : gameModules()) {
        if (game->extras.leadsHome() != leading)
            continue;
        const SeatRange seats = game->rules.seats();
        rows.append({.game = game->rules.id(),
                     .name = game->words.name(),
                     .tagline = game->words.tagline(),
                     .players = wording::Tr::tr("%1 to %2 players").arg(seats.min).arg(seats.max),
                     .resultScreen = screenOf(*game, "Past")});
    }
    return rows;
}

// cmake/Notice.cmake writes it. A browser has it only once the home screen is up.
QList<Licence> Shell::licences() {
    QFile notice(":/notice/licences.txt");
    const QString text = notice.open(QIODevice::ReadOnly) ? notice.readAll() : QByteArray();
    QList<Licence> rows;
    for (const QString& part : text.split("\n\n#### ").mid(1))
        rows.append({.name = part.section(u'\n', 0, 0), .text = part.section(u'\n', 1).trimmed()});
    return rows;
}

void Shell::refreshLists() {
    constexpr int shown = 4;
    guarded([this] {
        m_inProgress = gameRows(catalogue::inProgress(m_database, 2 * shown), m_platform);
        m_classes = classRows(m_database, m_platform);
        m_pastGames = gameRows(catalogue::find(m_database, {.finished = true}, shown), m_platform);
    });
    emit listsChanged();
}

QList<Section> Shell::rulesAt(Table* table) {
    const Session& session = table->session();
    return moduleOf(session).screens.rulesPage(session.header().opening.setup["options"].toObject());
}

QList<Section> Shell::rulesFor(NewGame* newGame) {
    return findModule(newGame->game())->screens.rulesPage(newGame->allOptions());
}

void Shell::setUp(const QString& game, const QString& earlierId) {
    guarded([&] { openSetup(game, earlierId, {}); });
}

void Shell::openClass(const QString& id) {
    guarded([&] {
        const classes::Deal deal = classes::dealOf(m_database, id);
        const GameModule* game = findModule(deal.schoolClass.game);
        if (game && deal.tables.isEmpty())
            openSetup(deal.schoolClass.game, classes::deals(m_database).value(0).tables.value(0), id);
        else if (game)
            emit classOpened(screenOf(*game, "Class"), id);
    });
}

NewGame* Shell::openSetup(const QString& game, const QString& earlierId, QString classId) {
    const auto earlier = m_store.load(earlierId.isEmpty() ? m_store.latest(game) : earlierId);
    if (earlier && classId.isEmpty())
        classId = classes::find(m_database, earlier->session.header().inClass.classId).id;
    auto newGame = std::make_unique<NewGame>(*findModule(game), m_database, m_platform, classId);
    m_playedAgain = earlierId;
    if (earlier)
        newGame->startFrom(*earlier);
    if (classId.isEmpty())
        newGame->keepDraft(m_store.latest({}), earlierId.isEmpty());
    QQmlEngine::setObjectOwnership(newGame.get(), QQmlEngine::JavaScriptOwnership);
    emit setupOpened(newGame.get());
    return newGame.release();
}

// At the game that has classes, where it can become one or take a table.
void Shell::previewList(const UserFile& file) {
    if (const auto bytes = file.read(limits::recordBytes, m_database.path());
        bytes && gameWithResults().extras.isResultsSheet(*bytes))
        importResults(file);
    else if (const Result<lists::NameList, QString> list = readListFile(file, m_database.path()); !list)
        emit failed(list.error());
    else
        guarded([&] { openSetup(gameWithClasses(), {}, {})->list()->show(*list); });
}

void Shell::importResults(const UserFile& file) {
    if (const auto bytes = file.read(limits::recordBytes, m_database.path());
        bytes && tasks::kindOf(file.name(), *bytes).is == tasks::FileKind::List)
        emit resultsArrived(screenOf(gameWithResults(), "Import"), file);
    else
        m_jobs.importFiles({QVariant::fromValue(file)});
}

void Shell::start(NewGame* newGame) {
    emit newGame->starting();
    Result<StoredGame> game = newGame->build();
    if (!game) {
        emit failed(newGame->problem());
        return;
    }
    guarded([&] {
        const Instant now = m_platform.now();
        game->clocks.follow(game->session.position().clocks(), false, now);
        emit newGame->clocksMade(&game->clocks);
        m_store.create(*game, now);
        newGame->dropDraft();
        m_tables.passPhonesOn(m_playedAgain, *game);
        emit tableOpened(m_tables.hold(std::move(*game), Table::Use::Play));
    });
}

void Shell::open(const QString& id) {
    if (std::optional<StoredGame> game = load(id))
        emit tableOpened(m_tables.hold(std::move(*game), Table::Use::Play));
}

void Shell::review(const QString& id) {
    if (std::optional<StoredGame> game = load(id))
        emit reviewOpened(m_tables.hold(std::move(*game), Table::Use::Review));
}

void Shell::openRecord(const Session& session) {
    guarded([&] {
        const Instant now = m_platform.now();
        StoredGame game = arriving(session, now);
        game.clocks.setStopped(false, now);
        const QString id = importGame(m_store, std::move(game), now).id;
        catalogue::setBinned(m_database, id, false);
        merging::finish(m_store);
        open(id);
    });
}

void Shell::setBinned(const QString& id, bool binned) {
    guarded([&] { catalogue::setBinned(m_database, id, binned); });
    refreshLists();
}

void Shell::emptyBin() {
    m_jobs.start(tr("Emptying the bin"), [](Work& work) {
        catalogue::emptyBin(work.store().database(), QDateTime::fromMSecsSinceEpoch(work.now().wall));
        return Verdict{{tr("The bin is empty, and its games are erased.")}};
    });
}

std::optional<StoredGame> Shell::load(const QString& id) {
    std::optional<StoredGame> loaded;
    guarded([&] {
        if (Result<StoredGame, RecordError> game = m_store.load(id))
            loaded = std::move(*game);
        else
            emit unreadable(id, wording::recordError(game.error()));
    });
    return loaded;
}

void Shell::backUpIfDue() {
    constexpr qint64 intervalSeconds = 15LL * 60;
    const QDateTime now = m_platform.localTime();
    const QDateTime last = backups::timeOf(backups::automatic(m_database.path()).value(0));
    if (!m_jobs.idle() || (last.isValid() && std::abs(last.secsTo(now)) < intervalSeconds))
        return;
    m_jobs.start({}, [now](Work& work) {
        backups::makeAutomatic(work.store().database(), now);
        return Verdict();
    });
}

void Shell::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const StorageError& error) {
        emit failed(wording::storageError(error));
    }
}

} // namespace croupier
