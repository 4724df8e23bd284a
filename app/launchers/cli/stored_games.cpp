#include "app/launchers/cli/commands.h"

#include "app/gatherings/terminal_classes.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "app/shell/terminal_lists.h"
#include "db/catalogue.h"

#include <QJsonDocument>

namespace croupier::cli {
namespace {

QJsonObject listed(const GameSummary& game) {
    return {{"id", game.id},
            {"game", game.game},
            {"name", game.subject},
            {"title", game.title},
            {"finished", game.finished},
            {"disputed", game.disputed},
            {"note", game.note},
            {"started", game.started.toUTC().toString(Qt::ISODate)},
            {"players", QJsonArray::fromStringList(game.players)},
            {"winners", QJsonArray::fromStringList(game.winners)}};
}

std::optional<exports::Format> formatFor(const Request& request, const Session& session) {
    using exports::Format;
    if (request.options["format"] != "csv")
        return request.options["format"] == "pdf" ? Format::Pdf : Format::Record;
    if (!moduleOf(session).reports.hasLedger())
        return request.options["sheet"] == "ledger" ? std::nullopt : std::optional(Format::LogCsv);
    return request.options["sheet"] == "log" ? Format::LogCsv : Format::LedgerCsv;
}

Verdict sayHowToUndelete(Work& work) {
    return work.verdict().undelete
               ? Verdict{{Tr::tr("To bring them back, run croupier restore with --undelete.")}}
               : Verdict();
}

} // namespace

int importFiles(const Request& request) {
    return runWork(request, [&](Work& work) {
        work.then(tasks::importFiles(QList<UserFile>(request.arguments.begin(), request.arguments.end())));
        work.then([&](Work& later) {
            const GameExtras& results = gameWithResults().extras;
            QList<NamedBytes> classLists;
            for (const NamedBytes& file : later.verdict().lists)
                if (results.isResultsSheet(file.bytes))
                    later.then([&request, &results, file](Work& last) {
                        return tasks::importPlays(UserFile(file),
                                                  results.readSheet(file.bytes, request.options["game"],
                                                                    request.options["dates"],
                                                                    last.store().database()))(last);
                    });
                else
                    classLists.append(file);
            return keepAsClasses(classLists, later);
        });
        work.then(sayHowToUndelete);
        return Verdict();
    });
}

int listGames(const Request& request) {
    return runWork(request, [&](Work& work) {
        Verdict verdict;
        QJsonArray all;
        for (const GameSummary& game : catalogue::find(work.store().database(), {}, -1)) {
            all.append(listed(game));
            verdict.done.append(wording::joined(
                {game.id, game.started.toString("yyyy-MM-dd HH:mm"), game.game.leftJustified(6),
                 game.finished ? verdictFor(game.winners, game.sharedWin) : Tr::tr("in progress"),
                 game.subject, game.title, game.players.join(", "),
                 game.disputed ? wording::Tr::tr("In two versions") : QString()},
                "  "));
        }
        if (request.options.contains("json"))
            verdict.done = {QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact))};
        return verdict;
    });
}

int exportGame(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        const Result<QString, Verdict> id = findGame(work.store().database(), request.arguments.first());
        if (!id)
            return id.error();
        const Result<StoredGame, RecordError> game = work.store().load(*id);
        if (!game)
            return {.failed = {wording::recordError(game.error())}};
        const std::optional<exports::Format> format = formatFor(request, game->session);
        if (!format)
            return {.failed = {Tr::tr("This game has no ledger.")}};
        return tasks::exportGame(game->session, *format, UserFile(request.options["output"]))(work);
    });
}

int backUp(const Request& request) {
    return runWork(request, tasks::backUp(UserFile(request.arguments.first())));
}

int restore(const Request& request) {
    return runWork(request, [&](Work& work) {
        work.then(tasks::restore(UserFile(request.arguments.first()), request.options.contains("undelete")));
        work.then(sayHowToUndelete);
        return Verdict();
    });
}

int binGame(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        const Result<QString, Verdict> id = findGame(work.store().database(), request.arguments.first());
        if (!id)
            return id.error();
        catalogue::setBinned(work.store().database(), *id, true);
        return {{Tr::tr("The game is in the bin.")}};
    });
}

} // namespace croupier::cli
