#include "app/ground/platform/desktop_platform.h"
#include "app/ground/wording/language.h"
#include "app/launchers/cli/commands.h"
#include "app/shell/terminal_lists.h"

#include <QGuiApplication>

#include <span>

namespace croupier::cli {

QList<Command> commands() {
    using Needs = Command::Needs;
    QList<Command> all{
        {"", "[FILE] [--game ID] [--size WxH] [--listen ADDRESS]",
         Tr::tr("open the app: at home, at a stored game, or at a record, which it imports"), openWindow,
         Needs::Display},
        {"replay", "FILE [--json]", Tr::tr("print a record's log and standings"), replay},
        {"import", "FILE… [--game NAME] [--dates dmy|mdy]",
         Tr::tr("add records, backups, kits, templates, other apps’ plays, sheets of results or class lists"),
         importFiles},
        {"list", "[--json]", Tr::tr("print the stored games, newest first"), listGames},
        {"export", "ID --format jsonl|csv|pdf --output FILE [--sheet log|ledger]",
         Tr::tr("save a game as a record, a spreadsheet or a report"), exportGame, Needs::Painting},
        {"backup", "FILE", Tr::tr("save every game, kit and setting to one file"), backUp},
        {"restore", "FILE [--undelete]", Tr::tr("check a backup, and merge it with what is here"), restore},
        {"bin", "ID", Tr::tr("move a game to the bin"), binGame},
        {"season", "[--game NAME] [--json]", Tr::tr("print the table of all time"), printSeason},
        {"rename", "NAME NEW_NAME [--class CLASS]",
         Tr::tr("rename a person, or merge them into the one who has that name"), renamePerson},
        {"erase", "NAME [--class CLASS] [--everywhere]", Tr::tr("erase a person, and keep their games"),
         erasePerson},
        {"names", "FILE [--columns LIST] [--sheet NAME] [--json]", Tr::tr("print the names in a class list"),
         printNames},
        {"serve", "ID [--listen ADDRESS] [--port N] [--scorer] [--json]",
         Tr::tr("share a stored game without a window, and print each role’s link"), serveGame,
         Needs::Painting},
    };
    for (const GameModule* game : gameModules())
        all += game->extras.commands();
    return all;
}

namespace {

int runAndFlush(const Request& request) {
    const int code = request.command.run(request);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return code;
    printError(Tr::tr("The output could not be written (%1).").arg(qt_error_string()));
    return failureCode;
}

// A command line is understood or refused before any display is asked for.
std::unique_ptr<QCoreApplication> applicationFor(const Result<Request, QString>& request, int& argc,
                                                 char** argv) {
    const Command::Needs needs = request ? request->command.needs : Command::Needs::Nothing;
    // Without its display, a command still checks its arguments, then says that it has none.
    if (needs == Command::Needs::Nothing || (needs == Command::Needs::Display && !hasDisplay()))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Command::Needs::Painting)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    else
        useTheDesktopsDialogs();
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName("croupier");
    QCoreApplication::setApplicationVersion(CROUPIER_VERSION);
    // Only one application is ever made: after a first one's end, Qt shows nothing to a screen reader.
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    const std::unique_ptr<QCoreApplication> application = applicationFor(parse(arguments), argc, argv);
    // Again, now that it can be answered in the user's language.
    const Result<Request, QString> request = parse(arguments);
    if (!request) {
        printError(request.error() + u' ' + Tr::tr("See croupier --help."));
        return usageCode;
    }
    return runAndFlush(*request);
}

} // namespace croupier::cli
