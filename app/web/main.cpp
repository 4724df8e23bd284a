#include "app/ground/wording/language.h"
#include "app/web/text_overlay.h"
#include "app/web/web_launcher.h"
#include "app/web/web_platform.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(Croupier_AppPlugin)

// The browser runs the event loop once this has returned, so everything outlives it.
int main(int argc, char** argv) {
    // Unless something names the screens' bytecode, the linker leaves it out.
    Q_INIT_RESOURCE(qmlcache_croupier_qml);
    using namespace croupier;
    // TextOverlay takes the place of Qt's own.
    qputenv("QT_IM_MODULE", "none");
    static int count = argc;
    static const QGuiApplication application(count, argv);
    useLanguage(systemLanguage());
    static web::WebPlatform platform;
    static const web::TextOverlay overlay;
    static web::WebLauncher launcher(platform);
    launcher.open();
    // The home page fills itself at the next turn, which a browser would give it only after drawing an empty
    // frame.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    return 0;
}
