#include "app/shell.h"

#include "app/wording/formats.h"
#include "app/wording/refusals.h"

#include <QFile>
#include <QQmlEngine>

namespace croupier {
namespace {

template <class T>
T* ownedByQml(std::unique_ptr<T> object) {
    QQmlEngine::setObjectOwnership(object.get(), QQmlEngine::JavaScriptOwnership);
    return object.release();
}

} // namespace

Shell::Shell(const QString& dataFolder, const QString& language, Platform& platform)
    : m_dataFolder(dataFolder), m_platform(platform), m_database(databasePath(dataFolder)),
      m_store(m_database, findRules), m_settings(m_database, language) {
    connect(&m_settings, &Settings::failed, this, &Shell::failed);
    connect(&m_settings, &Settings::languageChanged, this, &Shell::refreshLists);
}

QVariantList Shell::games() {
    QVariantList rows;
    for (const GameModule* game : gameModules()) {
        const SeatRange seats = game->rules().seats();
        rows.append(
            QVariantMap{{"game", game->rules().id()},
                        {"name", game->name()},
                        {"tagline", game->tagline()},
                        {"seats", wording::Tr::tr("%1 to %2 players").arg(seats.min).arg(seats.max)}});
    }
    return rows;
}

QString Shell::fontLicence() {
    QFile licence(":/assets/fonts/OFL.txt");
    return licence.open(QIODevice::ReadOnly) ? QString::fromUtf8(licence.readAll()) : QString();
}

QVariantList Shell::rulesOf(const QString& game) {
    QVariantList rows;
    for (const RulesSection& section : findModule(game)->rulesPage())
        rows.append(QVariantMap{
            {"section", section.id}, {"title", section.title}, {"paragraphs", section.paragraphs}});
    return rows;
}

QVariantList Shell::rowsFor(const QList<GameSummary>& summaries) const {
    const QDate today = QDateTime::fromMSecsSinceEpoch(m_platform.now().wall).date();
    QVariantList rows;
    for (const GameSummary& summary : summaries) {
        const GameModule* game = findModule(summary.game);
        QString when = wording::date(summary.updated, today);
        if (summary.played >= 60'000)
            when += " · " + wording::duration(summary.played);
        rows.append(QVariantMap{{"gameId", summary.id},
                                {"game", game ? summary.game : QString()},
                                {"title", summary.title.isEmpty() && game ? game->name() : summary.title},
                                {"players", summary.players.join(", ")},
                                {"when", when},
                                {"remark", summary.finished ? verdictFor(summary.winners) : summary.note},
                                {"finished", summary.finished}});
    }
    return rows;
}

void Shell::refreshLists() {
    guarded([this] {
        const QList<GameSummary> past = m_store.list(true, m_pastGamesShown + 1);
        m_inProgress = rowsFor(m_store.list(false, -1));
        m_pastGames = rowsFor(past.mid(0, m_pastGamesShown));
        m_morePastGames = past.size() > m_pastGamesShown;
    });
    emit listsChanged();
}

void Shell::showMorePastGames() {
    m_pastGamesShown *= 3;
    refreshLists();
}

void Shell::setUp(const QString& game, const QString& earlierId) {
    guarded([&] {
        auto newGame = std::make_unique<NewGame>(*findModule(game), m_database, m_platform);
        if (const auto earlier = m_store.load(earlierId.isEmpty() ? m_store.latest(game) : earlierId))
            newGame->startFrom(*earlier);
        emit setupOpened(ownedByQml(std::move(newGame)));
    });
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
        m_store.create(*game, now);
        openTable(std::move(*game));
    });
}

void Shell::open(const QString& id) {
    guarded([&] {
        Result<StoredGame, RecordError> game = m_store.load(id);
        if (game)
            openTable(std::move(*game));
        else
            emit failed(
                wording::Tr::tr("This game cannot be opened. %1").arg(wording::recordError(game.error())));
    });
}

void Shell::openTable(StoredGame game) {
    emit tableOpened(ownedByQml(std::make_unique<Table>(std::move(game), m_store, m_platform, m_settings)));
}

void Shell::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const StorageError& error) {
        emit failed(wording::storageError(error));
    }
}

} // namespace croupier
