#include "app/cli/replay.h"
#include "app/platform/desktop_platform.h"
#include "app/quick/drawings.h"
#include "app/quick/screens.h"
#include "app/shell.h"
#include "app/wording/language.h"
#include "app/wording/refusals.h"
#include "db/import.h"

#include <QGuiApplication>
#include <QIcon>
#include <QScreen>
#include <QStandardPaths>

namespace croupier::cli {
namespace {

bool hasDisplay() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    const std::array variables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    return !std::all_of(variables.begin(), variables.end(), qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

int runShell(const Request& request, const QString& folder, const std::optional<Session>& record) {
    DesktopPlatform platform;
    Shell shell(folder, request.language, platform);
    const QString imported = record ? importGame(shell.store(), *record, platform.now()) : QString();
    const QSize fitting = QSize(1280, 800).boundedTo(QGuiApplication::primaryScreen()->availableSize());
    QQmlApplicationEngine engine;
    if (!showMainWindow(engine, shell, request.size.isValid() ? request.size : fitting))
        return failureCode;
    if (record)
        shell.open(imported);
    return QGuiApplication::exec();
}

int runWindow(const Request& request, const std::optional<Session>& record) {
    QSize iconSize(128, 128);
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(Drawings().requestImage("000000/drawings/logo", &iconSize, iconSize)));
    const QString folder = request.dataFolder.isEmpty()
                               ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                               : request.dataFolder;
    for (;;) {
        try {
            return runShell(request, folder, record);
        } catch (const StorageError& error) {
            const QString message = wording::storageError(error);
            printError(FileError{0, message}.describe(folder));
            QQmlApplicationEngine engine;
            if (!showFaultWindow(engine, message, folder) || QGuiApplication::exec() != retryCode)
                return failureCode;
        }
    }
}

} // namespace

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName("croupier");
    QCoreApplication::setApplicationVersion(CROUPIER_VERSION);
    // Everything that can be done or refused without a display is, before one is asked for.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const Result<Request, QString> request = parse(QCoreApplication::arguments());
    if (!request) {
        printError(request.error() + u' ' + Tr::tr("See croupier --help."));
        return usageCode;
    }
    switch (request->command) {
    case Request::Command::Help:
        print(helpText());
        return 0;
    case Request::Command::Version:
        print("croupier " CROUPIER_VERSION);
        return 0;
    case Request::Command::Replay:
        return replay(*request);
    case Request::Command::Window:
        break;
    }

    std::optional<Session> record;
    if (!request->file.isEmpty()) {
        Result<Session, FileError> session = readRecordFile(request->file);
        if (!session) {
            printError(session.error().describe(request->file));
            return failureCode;
        }
        record = std::move(*session);
    }
    if (!hasDisplay()) {
        printError(Tr::tr("There is no display to open the window on."));
        return failureCode;
    }
    application.reset();
    const QGuiApplication windowed(argc, argv);
    useLanguage(request->language.isEmpty() ? systemLanguage() : request->language);
    return runWindow(*request, record);
}

} // namespace croupier::cli
