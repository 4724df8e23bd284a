#include "tests/support/game_specimen.h"
#include "tests/support/layout_audit.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenFits_data() {
        QTest::addColumn<int>("scene");
        QTest::addColumn<QString>("language");
        const QList<Scene> scenes = allScenes();
        // CTest runs the even scenes and the odd ones side by side.
        const int half = qEnvironmentVariableIntValue("CROUPIER_HALF");
        for (int index = std::max(0, half - 1); index<scenes.size(); index += half> 0 ? 2 : 1)
            for (const QString& language : languages())
                QTest::addRow("%s-%s", qPrintable(scenes[index].name), qPrintable(language))
                    << index << language;
    }
    // One run of the scene is turned to each size, which also shows that turning loses nothing.
    void everyScreenFits() {
        QFETCH(const int, scene);
        QFETCH(const QString, language);
        TestApp app({.size = screenSizes().first(), .language = language, .textPercent = 130});
        // Qt Test would stop at an exception, and the other scenes would go unchecked.
        try {
            allScenes()[scene].reach(app);
        } catch (const std::exception& error) {
            QFAIL(error.what());
        }
        const bool typing = app.platform().keyboardHeight() > 0;
        QStringList faults;
        for (const char* percent : {"130", "100"}) {
            app.shell().settings()->choose("textPercent", percent);
            for (const QSize size : sizesFor(allScenes()[scene])) {
                app.resize(size);
                app.showKeyboard(typing);
                QStringList found = layoutFaults(app);
                const bool tablet = std::min(size.width(), size.height()) >= 800;
                forEachVisible(app.window()->contentItem(), [&](QQuickItem* item) {
                    if (tablet && !typing && item->property("holdsTheTable").toBool() &&
                        item->property("interactive").toBool())
                        found.append(item->objectName() + " scrolls on a tablet");
                });
                if (const QQuickItem* field = app.window()->activeFocusItem();
                    typing && !field->inherits("QQuickTextInput"))
                    found.append("the field lost the focus");
                for (const QString& fault : found.mid(0, 3))
                    faults.append(
                        QString("%1x%2 at %3%: %4").arg(size.width()).arg(size.height()).arg(percent, fault));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(u'\n' + faults.join(u'\n')));
    }
};

CROUPIER_SUITE(LayoutsTest)
#include "tst_layouts.moc"
