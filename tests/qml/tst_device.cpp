// What a phone does to an app: suspends it, turns it, covers its edges, and offers Back and a share sheet.
#include "tests/support/layout_audit.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

using namespace croupier;
using namespace croupier::testing;

class DeviceTest : public QObject {
    Q_OBJECT

    static constexpr QSize upright{360, 720};

    static Session bidding() {
        return played("regle", 3,
                      "pilot word=chat; propose 1 stake=2 word=chien; propose 2 stake=3 word=rat");
    }
    // Unlike TestApp::pass, nothing but the platform's signal wakes the clocks.
    static void suspendFor(TestApp& app, qint64 milliseconds) {
        app.platform().pass(milliseconds);
        emit app.platform().resumed();
    }

private slots:
    void clocksCatchUpAndRingAtOnceOnResuming() {
        TestApp app;
        app.open(bidding());
        suspendFor(app, 60'000);
        QCOMPARE(app.text("time-round"), "2:00");
        QVERIFY(app.platform().sounds.isEmpty());
        suspendFor(app, 3'600'000);
        QCOMPARE(app.text("time-round"), "0:00");
        QVERIFY(app.shows("flash"));
        suspendFor(app, 1'000);
        QCOMPARE(app.platform().sounds, QList<Alert>{Alert::TimeUp});
    }
    void aGameThatIsOnlyReviewedOrLeftStaysSilent() {
        TestApp app;
        app.open(bidding());
        app.tapAll({"back", "history", "game-0"});
        suspendFor(app, 3'600'000);
        QVERIFY(app.platform().sounds.isEmpty());
        QVERIFY(!app.platform().awake);
    }
    void theRealPlatformReportsComingBackToTheFront() {
        const std::unique_ptr<Platform> platform = devicePlatform();
        int resumptions = 0;
        connect(platform.get(), &Platform::resumed, this, [&] { ++resumptions; });
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        QCOMPARE(resumptions, 0);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QCOMPARE(resumptions, 1);
    }
    void backIsLeftToTheSystemOnlyAtHome() {
        TestApp app({upright});
        app.open(bidding());
        const auto taken = [&] {
            const bool shortcut = qt_sendShortcutOverrideEvent(app.window(), 0, Qt::Key_Back, Qt::NoModifier);
            app.settle();
            return shortcut;
        };
        app.tap("menu");
        QVERIFY(taken());
        QVERIFY(app.shows("table") && !app.shows("close-sheet"));
        QVERIFY(taken());
        QVERIFY(app.shows("home"));
        QVERIFY(!taken());
    }
    void turningTheDeviceKeepsWhatIsBeingTyped() {
        TestApp app({upright});
        app.open(bidding());
        app.tapAll({"log", "line-2", "form-stake-value"});
        app.keyIn("1");
        app.resize(upright.transposed());
        QCOMPARE(layoutFaults(app), QStringList());
        app.tap("keypad-ok");
        app.resize(upright);
        QCOMPARE(app.text("form-stake-value"), "Stake, 1");
        QCOMPARE(layoutFaults(app), QStringList());
    }
    void pagesAndSheetsKeepClearOfTheEdgesAndTheKeyboard_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QRect>("safe");
        QTest::newRow("upright") << upright << QRect(0, 44, 360, 642);
        QTest::newRow("on its side") << QSize(740, 400) << QRect(48, 24, 660, 360);
    }
    void pagesAndSheetsKeepClearOfTheEdgesAndTheKeyboard() {
        QFETCH(const QSize, size);
        QFETCH(QRect, safe);
        TestApp app({size});
        app.open(bidding());
        app.platform().setInsets({safe.x(), safe.y(), size.width() - safe.x() - safe.width(),
                                  size.height() - safe.y() - safe.height()});
        app.settle();
        QCOMPARE(sceneRect(app.front()), QRectF(safe));
        QCOMPARE(layoutFaults(app), QStringList());
        app.tap("menu");
        QVERIFY(QRectF(safe).contains(sceneRect(app.front())));

        // The keyboard covers the lower inset, and does not add to it.
        app.showKeyboard(true);
        safe.setHeight((size.height() / 2) - safe.y());
        QCOMPARE(sceneRect(app.item("navigator")), QRectF(safe));
        QVERIFY(QRectF(safe).contains(sceneRect(app.front())));
    }
    void anExportIsSharedWhereThereIsAShareSheet() {
        TestApp app({upright, "fr"});
        app.store(bidding());
        app.tapAll({"history", "game-0", "export"});
        QVERIFY(app.shows("export-0") && !app.shows("share-0"));

        app.platform().shareSheet = true;
        app.restart();
        app.tapAll({"history", "game-0", "export"});
        QCOMPARE(layoutFaults(app), QStringList());
        app.tap("share-0");
        app.finishJobs();
        QVERIFY(app.platform().handed.value(0).bytes.contains("chien"));
        app.tapAll({"export", "share-3"});
        app.finishJobs();
        QVERIFY(app.platform().handed.value(1).bytes.startsWith("%PDF"));
        QVERIFY(app.platform().handed.value(1).name.endsWith("jeu-de-la-regle.pdf"));
    }
    void aFileThatCannotBeSharedSaysWhy() {
        TestApp app;
        app.platform().shareSheet = true;
        app.platform().obstacle = "No room";
        app.store(bidding());
        app.tapAll({"history", "game-0", "export", "share-0"});
        app.finishJobs();
        QCOMPARE(app.text("failures"), "No room");
    }
    void aPickedDocumentKeepsItsAddress() {
        const QString address = "content://documents/document/primary%3AJeux%2Fsoir%C3%A9e%201.jsonl";
        QCOMPARE(UserFile(QUrl(address)).name(), address);
    }
};

CROUPIER_SUITE(DeviceTest)
#include "tst_device.moc"
