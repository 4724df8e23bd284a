#include "app/web/web_launcher.h"

#include "app/interfaces/refusals.h"
#include "app/launchers/windows.h"
#include "app/web/items.h"
#include "app/web/page.h"
#include "app/web/reader.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QResource>
#include <QScreen>

namespace croupier::web {
namespace {

void fillThePage(QQuickWindow* window) {
    window->setFlag(Qt::FramelessWindowHint);
    window->setMinimumSize({});
    window->showFullScreen();
    window->requestActivate();
    describeToTheReader(window);
    QObject::connect(
        window, &QQuickWindow::frameSwapped, window, [] { page("app").call<void>("shown"); },
        Qt::SingleShotConnection);
}

} // namespace

WebLauncher::WebLauncher(Platform& platform)
    : Launcher(textOf(page("folder")["path"]), {}, platform, QGuiApplication::primaryScreen()->size()) {
    connect(this, &Launcher::opened, this, &WebLauncher::watch);
    page("app").call<void>("onPack", callback([this](const val& bytes) { addResources(bytesOf(bytes)); }));
    connect(&platform, &Platform::atRestChanged, this, [this](bool atRest) {
        if (atRest && window())
            m_reopen = {};
    });
    page("app").call<void>("onStop", callback([this](const val& /*nothing*/) {
                               if (shell())
                                   m_interruptedGame =
                                       m_table && !m_table->closed() ? m_table->gameId() : QString();
                               close();
                           }));
    page("app").call<void>(
        "onRestart", callback([this](const val& refusal) {
            using Cause = StorageError::Cause;
            goBackToWhatIsStored();
            if (shell() && !refusal.isNull())
                emit shell()->failed(wording::notSaved(
                    {refusal["full"].as<bool>() ? Cause::DiskFull : Cause::Other, textOf(refusal["name"])}));
        }));
}

void WebLauncher::watch(Shell& shell) {
    fillThePage(window());
    // While the hand is on its way.
    connect(
        window(), &QQuickWindow::frameSwapped, &shell, [&shell] { loadLatestTable(shell); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    connect(&shell, &Shell::tableOpened, this, [this](Table* table) { m_table = table; });
    connect(&shell, &Shell::classOpened, this, [this](const QUrl& /*screen*/, const QString& id) {
        m_reopen = [id](Shell& next) { next.openClass(id); };
    });
    connect(&shell, &Shell::eveningOpened, this,
            [this](const QString& id) { m_reopen = [id](Shell& next) { next.openEvening(id); }; });
    const auto tellLanguage = [&shell] {
        page("notice").call<void>("setLanguage", toJs(shell.settings()->language()));
    };
    connect(shell.settings(), &Settings::languageChanged, this, tellLanguage);
    tellLanguage();
}

void WebLauncher::goBackToWhatIsStored() {
    const std::function<void(Shell&)> reopen = m_reopen;
    open();
    if (!shell())
        return;
    if (reopen)
        reopen(*shell());
    shell()->guarded([this] {
        if (shell()->store().contains(m_interruptedGame))
            shell()->open(m_interruptedGame);
    });
}

// The automatic backups are left in the browser's store until they are needed.
void WebLauncher::showFault(const StorageError& error) {
    close();
    page("folder").call<val>("loadAll").call<void>("then", callback([this, error](const val& /*nothing*/) {
                                                       Launcher::showFault(error);
                                                       fillThePage(window());
                                                   }));
}

// The lexicons and the fonts of other scripts.
void WebLauncher::addResources(const QByteArray& pack) {
    m_packs.append(pack);
    QResource::registerResource(reinterpret_cast<const uchar*>(m_packs.last().constData()));
    for (const QFileInfo& font : QDir(":/fonts/others").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    if (!shell())
        return;
    shell()->refreshLists();
    if (m_table && !m_table->closed())
        m_table->publish();
    forEachItem(window()->contentItem(), [](QQuickItem* item) {
        if (item->inherits("QQuickText"))
            QMetaObject::invokeMethod(item, "forceLayout");
    });
}

} // namespace croupier::web
