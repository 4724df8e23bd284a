#include "app/ground/wording/language.h"
#include "app/web/text_overlay.h"
#include "app/web/web_launcher.h"
#include "app/web/web_platform.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(Croupier_AppPlugin)

// The browser runs the event loop once this has returned, so everything outlives it.
int main(int argc, char** argv) {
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
    return 0;
}
