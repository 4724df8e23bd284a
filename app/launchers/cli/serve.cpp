#include "app/ground/platform/background_thread.h"
#include "app/ground/platform/system_time.h"
#include "app/interfaces/refusals.h"
#include "app/launchers/cli/commands.h"
#include "app/shell/shell.h"

#include <QHostAddress>
#include <QJsonDocument>

namespace croupier::cli {
namespace {

// Nobody is at this device.
class Unattended final : public Platform {
public:
    [[nodiscard]] Instant now() const override { return systemTime(); }
    void keepAwake(bool /*awake*/) override {}
    void sound(Alert /*alert*/) override {}
    [[nodiscard]] std::unique_ptr<Background> background() const override { return backgroundThread(); }
    [[nodiscard]] qreal keyboardHeight() const override { return 0; }
    [[nodiscard]] bool attended() const override { return false; }
    [[nodiscard]] bool prefersDark() const override { return false; }
};

void printLinks(const Sharing& sharing, bool json, bool withScorer) {
    QJsonArray seats;
    for (const RoleLink& link : sharing.links()) {
        if (link == sharing.scorer() && !withScorer)
            continue;
        seats.append(
            QJsonObject{{"role", link.kind}, {"name", link.name}, {"url", link.url}, {"id", link.role}});
        if (!json)
            print(link.url + "  " + link.name);
    }
    if (json)
        print(jsonLine({{"seats", seats}}));
    else
        printError(Tr::tr("The table is shared, unencrypted, until you press Ctrl+C."));
    std::fflush(stdout);
}

int serveStored(const Request& request, std::optional<int> port) {
    Unattended platform;
    platform.setListenAddress(request.options["listen"]);
    Database database(Shell::databasePath(request.dataFolder()));
    GameStore store(database, findRules);
    const Settings settings(database, request.options["lang"]);
    const Result<QString, Verdict> id = findGame(database, request.arguments.first());
    if (!id)
        return conclude(id.error());
    Result<StoredGame, RecordError> game = store.load(*id);
    if (!game)
        return conclude({.failed = {wording::recordError(game.error())}});

    OpenTables tables(store, platform, settings);
    Table& table = *tables.hold(std::move(*game), Table::Use::Play);
    Sharing& sharing = *OpenTables::sharingOf(&table);
    if (const Failure failure = sharing.listen(port))
        return conclude({.failed = {*failure}});
    QObject::connect(&table, &Table::refused, printError);
    table.clocks()->resume();
    QObject::connect(&table, &Table::erased, [](const QString& message) {
        printError(message);
        QCoreApplication::exit(failureCode);
    });
    printLinks(sharing, request.options.contains("json"), request.options.contains("scorer"));
    return QCoreApplication::exec();
}

} // namespace

bool checkListenAddress(const Request& request) {
    if (!request.options.contains("listen") || !QHostAddress(request.options["listen"]).isNull())
        return true;
    printError(
        Tr::tr("--listen takes an IP address, such as 127.0.0.1, not “%1”.").arg(request.options["listen"]));
    return false;
}

int serveGame(const Request& request) {
    std::optional<int> port;
    if (request.options.contains("port")) {
        bool isPort = false;
        port = request.options["port"].toUShort(&isPort);
        if (!isPort) {
            printError(
                Tr::tr("--port takes a number from 0 to 65535, not “%1”.").arg(request.options["port"]));
            return usageCode;
        }
    }
    if (!checkListenAddress(request))
        return usageCode;
    try {
        return serveStored(request, port);
    } catch (const StorageError& error) {
        return conclude({.failed = {wording::storageError(error)}});
    }
}

} // namespace croupier::cli
