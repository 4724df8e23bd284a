#include "app/ground/platform/renderer.h"
#include "app/ground/quick/drawings.h"
#include "app/launchers/cli/commands.h"
#include "app/launchers/launcher.h"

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

int runWindow(const Request& request, QSize size, const std::optional<Session>& record) {
    QGuiApplication::setWindowIcon(QPixmap::fromImage(drawingImage("drawings/logo", Qt::black, 128)));
    const std::unique_ptr<Platform> platform = devicePlatform();
    platform->setListenAddress(request.options["listen"]);
    const QSize fitting = QSize(1280, 800).boundedTo(QGuiApplication::primaryScreen()->availableSize());
    Launcher launcher(request.dataFolder(), request.options["lang"], *platform,
                      size.isValid() ? size : fitting);
    QObject::connect(&launcher, &Launcher::faulted, [&](const QString& message) {
        conclude(UserFile(request.dataFolder()).failure({0, message}));
    });
    if (record)
        QObject::connect(&launcher, &Launcher::opened, [&](Shell& shell) { shell.openRecord(*record); });
    else if (request.options.contains("game"))
        QObject::connect(&launcher, &Launcher::opened, [&](Shell& shell) {
            shell.guarded([&] {
                const Result<QString, Verdict> id =
                    findGame(shell.store().database(), request.options["game"]);
                id ? shell.open(*id) : emit shell.failed(id.error().failed.first());
            });
        });
    launcher.open();
    if (!launcher.window())
        return failureCode;
    const int code = QGuiApplication::exec();
    return launcher.shell() ? code : failureCode;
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
    if (request.options.contains("game") && !request.arguments.isEmpty()) {
        printError(Tr::tr("Give either a file or --game, not both."));
        return usageCode;
    }
    std::optional<Session> record;
    if (!request.arguments.isEmpty()) {
        const UserFile file(request.arguments.first());
        const auto keep = [&](Result<Session, UserFile::Error>& session) {
            if (const std::optional<UserFile::Error> error = tasks::errorStoring(session))
                return file.failure(*error);
            record = std::move(*session);
            return Verdict();
        };
        if (const int code = runWork(request, tasks::readRecordFile(file, keep)))
            return code;
    }
    if (!hasDisplay())
        return conclude({.failed = {Tr::tr("There is no display to open the window on.")}});
    return runWindow(request, size, record);
}

} // namespace croupier::cli
