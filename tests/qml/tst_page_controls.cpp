// The controls of the shared pages that no longer story passes through.
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/launchers/launcher.h"

#include <QClipboard>
#include <QDesktopServices>

using namespace croupier;
using namespace croupier::testing;

// A browser that may erase the games, and can install the app.
class InstallingPlatform final : public Platform {
public:
    [[nodiscard]] Instant now() const override { return {1'790'000'000'000, 1'000'000, "first boot"}; }
    void keepAwake(bool /*awake*/) override {}
    void sound(Alert /*alert*/) override {}
    [[nodiscard]] qreal keyboardHeight() const override { return 0; }
    [[nodiscard]] bool prefersDark() const override { return true; }
    [[nodiscard]] std::unique_ptr<Background> background() const override { return backgroundThread(); }
    [[nodiscard]] Keeping keeping() const override { return Keeping::AtRisk; }
    [[nodiscard]] Installing installing() const override { return Installing::ByButton; }
    void install() override { ++installs; }

    int installs = 0;
};

// Takes the links that the app opens, so that no browser does.
class LinkCatcher : public QObject {
    Q_OBJECT

public:
    explicit LinkCatcher(const QString& link) : m_scheme(QUrl(link).scheme()) {
        QDesktopServices::setUrlHandler(m_scheme, this, "take");
    }
    Q_DISABLE_COPY_MOVE(LinkCatcher)
    ~LinkCatcher() override { QDesktopServices::unsetUrlHandler(m_scheme); }

    Q_INVOKABLE void take(const QUrl& link) { opened.append(QString::fromUtf8(link.toEncoded())); }

    QStringList opened;

private:
    QString m_scheme;
};

class PageControlsTest : public QObject {
    Q_OBJECT

    static void checkTheLinkButtons(TestApp& app) {
        const QString link = app.text("qr-code");
        QVERIFY(link.startsWith("http"));
        const LinkCatcher catcher(link);
        app.tapAll({"open-link", "copy-link"});
        QCOMPARE(catcher.opened, QStringList{link});
        QCOMPARE(QGuiApplication::clipboard()->text(), link);
    }
    // For the windows that TestApp does not open.
    static void tapIn(QQuickWindow* window, const QString& name) {
        QVERIFY(window && QTest::qWaitForWindowActive(window));
        // A frame, so that it is laid out.
        window->grabWindow();
        QQuickItem* target = nullptr;
        forEachVisible(window->contentItem(),
                       [&](QQuickItem* item) { target = item->objectName() == name ? item : target; });
        QVERIFY2(target, qPrintable(name));
        static QPointingDevice* const finger = QTest::createTouchDevice();
        const QPoint centre = sceneRect(target).center().toPoint();
        QTest::touchEvent(window, finger).press(0, centre);
        QTest::touchEvent(window, finger).release(0, centre);
    }

private slots:
    void aResultLeadsToAnotherGameOrHome() {
        TestApp app;
        app.open(played("regle", 3, "end", "chips=12"));
        app.tapAll({"play-again", "start"});
        QCOMPARE(app.stored().size(), 0);
        QCOMPARE(playerNames(app.stored()), people(3));
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[12,12,12]");
        app.tapAll({"menu", "menu-end", "confirm", "play-again", "options", "defaults"});
        QVERIFY(!app.shows("defaults"));
        app.tap("start");
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[20,20,20]");
        app.tapAll({"menu", "menu-end", "confirm", "go-home"});
        QVERIFY(app.shows("home") && app.shows("past-2"));
    }
    void stoppedClocksRunAgainOnATap() {
        TestApp app;
        app.open(played("regle", 3, ""));
        app.enter("chat");
        app.tapAll({"menu", "menu-stop", "sheet-field"});
        app.type("After lunch");
        app.tapAll({"sheet-field-submit", "resume-0"});
        app.pass(60'000);
        QCOMPARE(app.text("stopped-note"), "After lunch");
        app.tap("resume-clocks");
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "2:50");
        QVERIFY(!app.shows("stopped-note"));
    }
    void aGameIsDescribedReviewedReopenedAndBinned() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; propose 1 stake=1 word=rat; close_proposals"));
        app.tapAll({"menu", "menu-describe", "game-note"});
        app.type("Rainy");
        app.tap("game-title");
        app.type("Friday");
        app.tapAll({"save-description", "menu", "menu-review", "log"});
        QCOMPARE(app.stored().header().title, "Friday");
        QCOMPARE(app.text("review-note"), "Rainy");
        app.tap("charts");
        QVERIFY(app.shows("report"));
        QCOMPARE(app.text("title"), "Friday");
        app.tapAll({"back", "menu", "menu-open", "seat-2"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[22,18,19]");
        app.tapAll({"menu", "menu-review", "menu", "menu-delete"});
        QVERIFY(app.shows("home") && !app.shows("resume-0"));
        app.tapAll({"history", "menu", "menu-bin"});
        QVERIFY(app.allText("game-0").contains("Friday"));
    }
    void gamesAreFilteredByGameAndDate() {
        TestApp app;
        app.store(played("rise", 2, "end"));
        app.pass(3'600'000LL * 24 * 3);
        app.store(played("regle", 2, "end"));
        app.tapAll({"history", "filter-date", "pick-1"});
        QVERIFY(app.allText("game-0").contains("Règle") && !app.shows("game-1"));
        app.tapAll({"filter-date", "pick-2"});
        QVERIFY(app.shows("game-1"));
        app.tap("filter-game");
        app.tap(QString("pick-%1").arg(gameModules().indexOf(findModule("rise")) + 1));
        QVERIFY(app.allText("game-0").contains("Rise") && !app.shows("game-1"));
    }
    void theRosterIsSearched() {
        TestApp app;
        app.store(played("regle", 10, "end"));
        // More names than the page has room for.
        for (const char* initial : {"B", "C", "D"})
            app.store(newSession(
                "regle",
                asPlayers(QString("%1a %1e %1i %1u %1y %1é %1ou %1ao %1io %1ui").arg(initial).split(u' '))));
        app.tapAll({"new-rise", "whole-roster", "roster-search"});
        app.type("fa");
        QVERIFY(!app.shows("everybody-Ana"));
        app.tapAll({"everybody-Farid", "roster-done"});
        QCOMPARE(app.allText("seated-0"), "Farid");
    }
    void aLanguageThatThisBuildLacksGivesWayToTheSystems() {
        QCOMPARE(spokenAmong({"de-CH", "fr-CA", "en"}, "en"), "fr");
        QCOMPARE(Settings::languageNames(), QStringList({"Français", "English"}));
        TestApp app({.language = "fr"});
        app.shell().store().database().run("UPDATE settings SET value = 'de' WHERE value = 'fr'");
        app.restart();
        QCOMPARE(currentLanguage(), "en");
    }
    void everySettingTakesEffect() {
        TestApp app({.language = "fr", .theme = "dark"});
        app.open(played("regle", 3, ""));
        app.enter("chat");
        app.tapAll({"menu", "menu-settings", "language-en"});
        QCOMPARE(app.text("title"), "Settings");
        const auto lightness = [&] { return app.window()->grabWindow().pixelColor(2, 400).lightness(); };
        app.tap("theme-light");
        QVERIFY(lightness() > 128);
        // The test's device prefers the dark.
        app.tap("theme-system");
        QVERIFY(lightness() < 128);
        const auto textSize = [&] { return app.item("title")->property("font").value<QFont>().pixelSize(); };
        const int usual = textSize();
        app.tap("textPercent-130");
        QCOMPARE(textSize(), qRound(usual * 1.3));
        app.tapAll({"textPercent-100", "animations-true", "sound-false", "back"});
        app.pass(180'000);
        QCOMPARE(app.text("time-round"), "0:00");
        QVERIFY(app.platform().sounds.isEmpty());
        app.tapAll({"menu", "menu-settings", "sound-true", "back", "clock-round"});
        app.pass(180'000);
        QVERIFY(app.platform().sounds.contains(Alert::TimeUp));
        app.restart();
        app.tap("settings");
        QVERIFY(app.item("animations-true")->property("selected").toBool());
        app.tap("animations-false");
        QVERIFY(!app.item("animations-true")->property("selected").toBool());
    }
    void aFileIsReplacedOnlyOnceConfirmed() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.croupier-backup");
        writeFile(file, "precious");
        QVERIFY(QDir(folder.path()).mkdir("inner"));
        TestApp app;
        app.platform().kept = Platform::Keeping::AtRisk;
        app.store(played("regle", 2, "end"));
        app.restart();
        app.tap("back-up-now");
        app.pickFiles({folder.filePath("inner")});
        app.tap("folder-up");
        QCOMPARE(app.text("folder-up"), QDir::toNativeSeparators(folder.path()));
        app.tapAll({"file-mine.croupier-backup", "choose-file", "cancel"});
        app.finishJobs();
        QCOMPARE(readFile(file), "precious");
        app.tapAll({"choose-file", "confirm"});
        app.finishJobs();
        QVERIFY(!app.shows("choose-file"));
        QVERIFY(readFile(file).startsWith("SQLite format 3"));
    }
    void theLinkOfBgStatsIsOpenedAndCopied() {
        TestApp app;
        app.store(played("regle", 2, "end"));
        app.tapAll({"history", "game-0", "export", "bg-stats"});
        checkTheLinkButtons(app);
    }
    void theLinkOfASeatIsOpenedAndCopied() {
        TestApp app;
        app.open(played("regle", 2, ""));
        app.tap("menu");
        if (!app.shows("menu-share"))
            QSKIP("This build has no seats");
        app.tapAll({"menu-share", "seat-player_2"});
        QCOMPARE(app.text("seat-name"), "Bo");
        checkTheLinkButtons(app);
    }
    void theFaultWindowGivesWayToTheApp_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("once the file is gone") << "retry";
        QTest::newRow("by setting it aside") << "recover";
    }
    void theFaultWindowGivesWayToTheApp() {
        QFETCH(const QString, button);
        const QTemporaryDir folder;
        const QString path = Shell::databasePath(folder.path());
        writeFile(path, QByteArray(5000, 'x'));
        FakePlatform platform;
        Launcher launcher(folder.path(), "en", platform, {1280, 800});
        launcher.open();
        QVERIFY(!launcher.shell());
        if (button == "retry")
            QVERIFY(QFile::remove(path));
        tapIn(launcher.window(), button);
        QTRY_VERIFY(launcher.shell());
        QCOMPARE(QFile::exists(folder.filePath("damaged-1")), button == "recover");
    }
    void theNoticeAsksTheBrowserToInstall() {
        const QTemporaryDir folder;
        InstallingPlatform platform;
        Launcher launcher(folder.path(), "en", platform, {1280, 800});
        launcher.open();
        tapIn(launcher.window(), "install");
        QCOMPARE(platform.installs, 1);
    }
};

CROUPIER_SUITE(PageControlsTest)
#include "tst_page_controls.moc"
