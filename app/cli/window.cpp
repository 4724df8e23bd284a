#include "app/cli/commands.h"
#include "app/platform/renderer.h"
#include "app/platform/system_time.h"
#include "app/quick/drawings.h"
#include "app/quick/screens.h"
#include "app/shell.h"
#include "app/storage_fault.h"
#include "app/transfers/record_file.h"
#include "app/wording/refusals.h"
#include "db/damage.h"

#include <QGuiApplication>
#include <QIcon>
#include <QRegularExpression>
#include <QScreen>

namespace croupier::cli {
namespace {

QSize parseSize(const QString& text) {
    static const QRegularExpression pattern("^([1-9][0-9]{2,3})[x×]([1-9][0-9]{2,3})$");
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? QSize(match.captured(1).toInt(), match.captured(2).toInt()) : QSize();
}

int runShell(const Request& request, QSize size, const std::optional<Session>& record) {
    const std::unique_ptr<Platform> platform = devicePlatform();
    platform->setListenAddress(request.options["listen"]);
    Shell shell(request.dataFolder(), request.options["lang"], *platform);
    const QString path = Shell::databasePath(request.dataFolder());
    // Damage, wherever it is met, ends this window for the one that offers a way out.
    const damage::Listener listener([&](const QString& damaged) {
        if (damaged == path)
            QMetaObject::invokeMethod(
                &shell, [] { QCoreApplication::exit(retryCode); }, Qt::QueuedConnection);
    });
    const QSize fitting = QSize(1280, 800).boundedTo(QGuiApplication::primaryScreen()->availableSize());
    QQmlApplicationEngine engine;
    if (!showMainWindow(engine, shell, size.isValid() ? size : fitting))
        return failureCode;
    if (record)
        shell.openRecord(*record);
    const int code = QGuiApplication::exec();
    if (damage::held(path))
        throw StorageError(StorageError::Cause::Damaged, {});
    return code;
}

int runUntilItOpens(const Request& request, QSize size, const std::optional<Session>& record) {
    chooseRenderer();
    QSize iconSize(128, 128);
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(Drawings().requestImage("000000/drawings/logo", &iconSize, iconSize)));
    for (;;) {
        try {
            return runShell(request, size, record);
        } catch (const StorageError& error) {
            const QString path = Shell::databasePath(request.dataFolder());
            printError(FileError{0, wording::storageError(error)}.describe(request.dataFolder()));
            StorageFault fault(error, path, systemTime());
            QQmlApplicationEngine engine;
            if (!showFaultWindow(engine, fault) || QGuiApplication::exec() != retryCode)
                return failureCode;
            damage::release(path);
        }
    }
}

} // namespace

bool hasDisplay() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    const std::array variables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    return !std::all_of(variables.begin(), variables.end(), qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

int openWindow(const Request& request) {
    const QSize size = parseSize(request.options["size"]);
    if (request.options.contains("size") && !size.isValid()) {
        printError(Tr::tr("--size takes a width and a height, such as 1280x800, not “%1”.")
                       .arg(request.options["size"]));
        return usageCode;
    }
    if (!checkListenAddress(request))
        return usageCode;
    std::optional<Session> record;
    for (const QString& file : request.arguments) {
        Result<Session, FileError> session = readRecordFile(file);
        if (!session)
            return conclude({.failed = {session.error().describe(file)}});
        record = std::move(*session);
    }
    if (!hasDisplay())
        return conclude({.failed = {Tr::tr("There is no display to open the window on.")}});
    return runUntilItOpens(request, size, record);
}

} // namespace croupier::cli
