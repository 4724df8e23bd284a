#include "app/cli/commands.h"

#include "app/platform/system_time.h"
#include "app/shell.h"
#include "app/wording/formats.h"
#include "app/wording/refusals.h"
#include "db/catalogue.h"

#include <QJsonDocument>

#include <atomic>
#include <future>

namespace croupier::cli {
namespace {

QJsonObject listed(const GameSummary& game) {
    return {{"id", game.id},
            {"game", game.game},
            {"title", game.title},
            {"finished", game.finished},
            {"note", game.note},
            {"started", game.started.toUTC().toString(Qt::ISODate)},
            {"players", QJsonArray::fromStringList(game.players)},
            {"winners", QJsonArray::fromStringList(game.winners)}};
}

std::optional<exports::Format> formatFor(const Request& request, const Session& session) {
    using exports::Format;
    if (request.options["format"] != "csv")
        return request.options["format"] == "pdf" ? Format::Pdf : Format::Record;
    if (!moduleOf(session).hasLedger())
        return request.options["sheet"] == "ledger" ? std::nullopt : std::optional(Format::LogCsv);
    return request.options["sheet"] == "log" ? Format::LogCsv : Format::LedgerCsv;
}

} // namespace

int conclude(const tasks::Verdict& verdict) {
    std::for_each(verdict.done.begin(), verdict.done.end(), print);
    std::for_each(verdict.failed.begin(), verdict.failed.end(), printError);
    return verdict.failed.isEmpty() ? 0 : failureCode;
}

int runTask(const Request& request, const Jobs::Task& task) {
    std::atomic<qint64> percent = 0;
    std::future<tasks::Verdict> work = std::async(std::launch::async, [&]() -> tasks::Verdict {
        try {
            Database database(Shell::databasePath(request.dataFolder()), Database::patient);
            GameStore store(database, findRules);
            return task(
                {store, systemTime(), [&](qint64 done, qint64 total) { percent = 100 * done / total; }});
        } catch (const StorageError& error) {
            tasks::Verdict verdict{.failed = {wording::storageError(error)}};
            if (error.cause() == StorageError::Cause::Damaged)
                verdict.failed.append(
                    Tr::tr("Run croupier without a command, on the same data folder: it offers "
                           "to set the file aside and to restore a backup."));
            return verdict;
        }
    });
    while (work.wait_for(std::chrono::seconds(1)) == std::future_status::timeout)
        printError(percent > 0 ? Tr::tr("working, %1% done").arg(percent.load()) : Tr::tr("working…"));
    return conclude(work.get());
}

Result<QString, tasks::Verdict> findGame(Database& database, const QString& start) {
    const QStringList ids = catalogue::idsStartingWith(database, start);
    if (ids.contains(start) || (ids.size() == 1 && !start.isEmpty()))
        return ids.first();
    return tasks::Verdict{.failed = {(ids.isEmpty() ? Tr::tr("No game has the id “%1”. See croupier list.")
                                                    : Tr::tr("Several ids start with “%1”."))
                                         .arg(start)}};
}

int importFiles(const Request& request) {
    return runTask(request, [&](const tasks::Context& context) {
        return tasks::importFiles(context, request.arguments);
    });
}

int listGames(const Request& request) {
    return runTask(request, [&](const tasks::Context& context) {
        tasks::Verdict verdict;
        QJsonArray all;
        for (const GameSummary& game : catalogue::find(context.store.database(), {}, -1)) {
            all.append(listed(game));
            verdict.done.append(wording::joined(
                {game.id, game.started.toString("yyyy-MM-dd HH:mm"), game.game.leftJustified(6),
                 game.finished ? verdictFor(game.winners) : Tr::tr("in progress"), game.title,
                 game.players.join(", ")},
                "  "));
        }
        if (request.options.contains("json"))
            verdict.done = {QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact))};
        return verdict;
    });
}

int exportGame(const Request& request) {
    return runTask(request, [&](const tasks::Context& context) -> tasks::Verdict {
        const Result<QString, tasks::Verdict> id =
            findGame(context.store.database(), request.arguments.first());
        if (!id)
            return id.error();
        const Result<StoredGame, RecordError> game = context.store.load(*id);
        if (!game)
            return {.failed = {wording::recordError(game.error())}};
        const std::optional<exports::Format> format = formatFor(request, game->session);
        if (!format)
            return {.failed = {Tr::tr("This game has no ledger.")}};
        return tasks::exportGame(context, game->session, *format, request.options["output"]);
    });
}

int backUp(const Request& request) {
    return runTask(request, [&](const tasks::Context& context) {
        return tasks::backUp(context, request.arguments.first());
    });
}

int restore(const Request& request) {
    return runTask(request, [&](const tasks::Context& context) {
        return tasks::restore(context, request.arguments.first());
    });
}

} // namespace croupier::cli
