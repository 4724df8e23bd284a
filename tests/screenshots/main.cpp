// Renders every scene: croupier-screenshots DIR [PATTERN] [TEXT_PERCENT]. See scripts/screenshots.
#include "tests/support/main.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

#include <QDir>
#include <QRegularExpression>

using namespace croupier;
using namespace croupier::testing;

namespace {

// Both themes, from one run of the scene. Returns how many pictures were wanted and saved.
int render(const Scene& scene, const Device& device, const QDir& folder, const QRegularExpression& wanted) {
    const auto fileName = [&](const QString& theme) {
        return QString("%1-%2x%3-%4-%5.png")
            .arg(scene.name)
            .arg(device.size.width())
            .arg(device.size.height())
            .arg(device.language, theme);
    };
    QStringList themes{"dark", "light"};
    themes.removeIf([&](const QString& theme) { return !fileName(theme).contains(wanted); });
    if (themes.isEmpty())
        return 0;
    TestApp app(device);
    scene.reach(app);
    for (const QString& theme : std::as_const(themes)) {
        app.platform().setDark(theme == "dark");
        app.settle();
        if (!app.window()->grabWindow().save(folder.filePath(fileName(theme))))
            throw std::runtime_error("Cannot write " + folder.filePath(fileName(theme)).toStdString());
    }
    return static_cast<int>(themes.size());
}

} // namespace

int main(int argc, char** argv) {
    preferOffscreen();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QDir folder(arguments.value(1));
    if (arguments.size() < 2 || !folder.mkpath(".")) {
        qCritical(
            "Usage: scripts/screenshots DIR [PATTERN] [TEXT_PERCENT], with a folder that can be written to");
        return 2;
    }
    const QRegularExpression wanted(arguments.value(2));
    const int textPercent = arguments.value(3, "100").toInt();
    int saved = 0;
    int failed = 0;
    for (const Scene& scene : allScenes()) {
        for (const QSize size : sizesFor(scene)) {
            for (const QString& language : languages()) {
                try {
                    saved += render(scene, {size, language, "system", textPercent}, folder, wanted);
                } catch (const std::exception& error) {
                    qInfo("%s: %s", qPrintable(scene.name), error.what());
                    ++failed;
                }
            }
        }
    }
    qInfo("%d screenshots in %s", saved, qPrintable(folder.path()));
    return failed == 0 ? 0 : 1;
}
