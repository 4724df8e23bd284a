#include "app/shell/terminal_work.h"

#include "app/ground/platform/system_time.h"
#include "app/shell/shell.h"

#include <atomic>
#include <future>

namespace croupier::cli {

int conclude(const Verdict& verdict) {
    std::for_each(verdict.done.begin(), verdict.done.end(), print);
    std::for_each(verdict.failed.begin(), verdict.failed.end(), printError);
    return verdict.failed.isEmpty() ? 0 : failureCode;
}

Result<QString, Verdict> findGame(Database& database, const QString& start) {
    const QStringList ids = catalogue::idsStartingWith(database, start);
    if (ids.contains(start) || (ids.size() == 1 && !start.isEmpty()))
        return ids.first();
    return Verdict{.failed = {(ids.isEmpty() ? Tr::tr("No game has the id “%1”. See croupier list.")
                                             : Tr::tr("Several ids start with “%1”."))
                                  .arg(start)}};
}

int runWork(const Request& request, const Work::Step& first) {
    const QString databasePath = Shell::databasePath(request.dataFolder());
    std::atomic<int> percent = 0;
    std::future<Verdict> running = std::async(std::launch::async, [&] {
        Work work(databasePath, systemTime(), first);
        while (work.advance())
            percent = static_cast<int>(100 * work.fraction());
        Verdict verdict = work.verdict();
        if (work.metDamage())
            verdict.failed.append(Tr::tr("Run croupier without a command, on the same data folder: it offers "
                                         "to set the file aside and to restore a backup."));
        return verdict;
    });
    while (running.wait_for(std::chrono::seconds(1)) == std::future_status::timeout)
        printError(percent > 0 ? Tr::tr("working, %1% done").arg(percent.load()) : Tr::tr("working…"));
    return conclude(running.get());
}

} // namespace croupier::cli
