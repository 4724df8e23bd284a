// A full disk, a read-only folder, a second window, damage and a changing date, met through the real screens.
#include "db/backups.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"
#include "tests/support/test_app.h"

#include "app/interfaces/refusals.h"
#include "app/launchers/windows.h"
#include "app/shell/storage_fault.h"

#include <QAccessible>
#include <QSignalSpy>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

using namespace croupier;
using namespace croupier::testing;

namespace mishaps {

// Gives this process mounts of its own, and has it obey permissions even as root. It must have one thread.
bool becomeAnOrdinaryUserWithOwnMounts() {
#ifdef Q_OS_LINUX
    const QByteArray user = QString("%1 %1 1").arg(getuid()).toUtf8();
    const QByteArray group = QString("%1 %1 1").arg(getgid()).toUtf8();
    const auto tell = [](const char* name, const QByteArray& text) {
        QFile file(QString("/proc/self/") + name);
        return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(text) == text.size();
    };
    const bool apart = unshare(CLONE_NEWNS) == 0 ||
                       (unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && tell("setgroups", "deny") &&
                        tell("uid_map", user) && tell("gid_map", group));
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> powers{};
    syscall(SYS_capget, &header, powers.data());
    powers[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    powers[0].permitted &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, powers.data());
    return apart && mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0;
#else
    return false;
#endif
}

// While it exists, temporary folders are made on a file system of 4 MiB.
class SmallDisk {
public:
    explicit SmallDisk([[maybe_unused]] bool ownMounts) {
#ifdef Q_OS_LINUX
        m_mounted = ownMounts && mount("tmpfs", qPrintable(m_folder.path()), "tmpfs", 0, "size=4m") == 0;
#endif
        qputenv("TMPDIR", m_folder.path().toUtf8());
    }
    Q_DISABLE_COPY_MOVE(SmallDisk)
    ~SmallDisk() {
        qputenv("TMPDIR", QFileInfo(m_folder.path()).path().toUtf8());
#ifdef Q_OS_LINUX
        if (m_mounted)
            umount2(qPrintable(m_folder.path()), MNT_DETACH);
#endif
    }

    [[nodiscard]] bool mounted() const {
        return m_mounted;
    }
    void fill() const {
        QFile filler(m_folder.filePath("filler"));
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QVERIFY(filler.write(QByteArray(5'000'000, 'x')) < 5'000'000);
    }
    void makeRoom() const {
        QVERIFY(QFile::remove(m_folder.filePath("filler")));
    }

private:
    QTemporaryDir m_folder;
    bool m_mounted = false;
};

} // namespace mishaps

using namespace mishaps;

class MishapsTest : public QObject {
    Q_OBJECT

public:
    static inline bool ownMounts = false;

private:
    static constexpr qint64 hour = 3'600'000;

    static Session aBid() { return played("regle", 3, "pilot word=chat; propose 1 stake=2 word=chien"); }
    static QString launchIn(const QString& folder, const std::function<void(Shell&)>& use = {}) {
        try {
            FakePlatform platform;
            Shell shell(folder, "en", platform);
            if (use)
                use(shell);
            return QString("%1 game").arg(catalogue::find(shell.store().database(), {}, -1).size());
        } catch (const StorageError& error) {
            return wording::storageError(error);
        }
    }
    static void addAGame(Shell& shell) { importGame(shell.store(), arriving(aBid(), {}), {}); }
    static void reboot(TestApp& app, qint64 dateMoves) {
        const Instant before = app.platform().time;
        app.platform().time = {before.wall + dateMoves, 5'000, before.bootId + " again"};
        app.restart();
        app.tap("resume-0");
    }
    static QStringList textsOf(const QQuickWindow* window) {
        QStringList texts;
        forEachVisible(window->contentItem(),
                       [&](QQuickItem* item) { texts.append(item->property("text").toString()); });
        return texts;
    }

public:
    static void initMain() { ownMounts = becomeAnOrdinaryUserWithOwnMounts(); }

private slots:
    void aFullDiskRefusesAnEntryUntilThereIsRoom() {
        const SmallDisk disk(ownMounts);
        if (!disk.mounted())
            QSKIP("This system does not let a process mount a small disk of its own");
        TestApp app;
        app.open(aBid());
        disk.fill();
        app.tap("seat-2");
        QCOMPARE(app.text("toast"), "Not saved. The disk is full. Free some space, then try again.");
        QCOMPARE(app.text("latest"), "Ana bids 2 chips on “chien”");
        QCOMPARE(app.stored().size(), 2);
        disk.makeRoom();
        app.tap("seat-2");
        QCOMPARE(app.text("latest"), "Bo bids 3 chips");
        QCOMPARE(app.stored().size(), 3);
    }
    void aFullDiskIsNamedAtLaunchAndSpoilsNoBackup() {
        const SmallDisk disk(ownMounts);
        if (!disk.mounted())
            QSKIP("This system does not let a process mount a small disk of its own");
        const QTemporaryDir folder;
        const QString message = launchIn(folder.path(), [&](Shell& shell) {
            addAGame(shell);
            backups::makeAutomatic(shell.store().database(), QDateTime::currentDateTime());
            disk.fill();
            backups::makeAutomatic(shell.store().database(), QDateTime::currentDateTime());
        });
        QVERIFY2(message.startsWith("The disk is full."), qPrintable(message));
        QCOMPARE(backups::automatic(Shell::databasePath(folder.path())).size(), 1);
        disk.makeRoom();
        QCOMPARE(launchIn(folder.path()), "1 game");
        disk.fill();
        QCOMPARE(launchIn(folder.path()), message);
        disk.makeRoom();
        QCOMPARE(launchIn(folder.path()), "1 game");
    }
    void whatIsReadOnlyIsNamedUntilItIsMended_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("folder") << ".";
        QTest::newRow("file") << "croupier.sqlite";
    }
    void whatIsReadOnlyIsNamedUntilItIsMended() {
        QFETCH(const QString, name);
        const QTemporaryDir folder;
        QCOMPARE(launchIn(folder.path(), addAGame), "1 game");
        QFile locked(folder.filePath(name));
        const QFile::Permissions before = locked.permissions();
        QVERIFY(locked.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        const QString message = launchIn(folder.path());
        QVERIFY(locked.setPermissions(before));
        QCOMPARE(message, "Croupier cannot write to its data folder. Check its permissions, then try again.");
        QCOMPARE(launchIn(folder.path(), addAGame), "1 game");
    }
    void aLockedDatabaseIsNamedAtLaunchUntilItIsFreed() {
        const QTemporaryDir folder;
        QCOMPARE(launchIn(folder.path(), addAGame), "1 game");
        {
            Database other(Shell::databasePath(folder.path()));
            other.run("PRAGMA locking_mode = EXCLUSIVE");
            other.run("BEGIN EXCLUSIVE");
            QVERIFY(launchIn(folder.path()).startsWith("Another program is using the database."));
        }
        QCOMPARE(launchIn(folder.path()), "1 game");
    }
    void aWindowThatIsBehindNeitherWritesItsClocksNorEntersUnseen() {
        TestApp app;
        app.open(aBid());
        Database other(app.databasePath());
        GameStore store(other, findRules);
        StoredGame game = *store.load(app.table().gameId());
        play(game.session, "propose 3 stake=9 word=loup");
        store.append(game, 2, app.platform().now());
        app.pass(170'000);
        QVERIFY(store.load(app.table().gameId())->clocks == game.clocks);
        app.tap("clock-toggle");
        QVERIFY(app.text("toast").contains("Another window"));
        QCOMPARE(app.text("latest"), "Chloé bids 9 chips on “loup”");
    }

    void theFaultWindowOffersOnlyToTryAgainUnlessThereIsDamage() {
        QTest::failOnWarning(QRegularExpression("qml"));
        StorageFault fault({StorageError::Cause::DiskFull, {}}, "/data/croupier.sqlite", {});
        const std::unique_ptr<QQuickWindow> shown = showFaultWindow(fault);
        const QQuickWindow* window = shown.get();
        QVERIFY(window);
        QVERIFY(textsOf(window).contains("The disk is full. Free some space, then try again."));
        QVERIFY(textsOf(window).contains("Try again"));
        QVERIFY(!window->findChild<QQuickItem*>("recover")->isVisible());
    }
    void theFaultWindowRestoresTheBackup() {
        QTest::failOnWarning(QRegularExpression("qml"));
        const QTemporaryDir folder;
        const QString path = Shell::databasePath(folder.path());
        launchIn(folder.path(), [](Shell& shell) {
            addAGame(shell);
            backups::makeAutomatic(shell.store().database(), QDateTime({2026, 3, 14}, {20, 5}));
        });
        writeFile(path, QByteArray(5000, 'x'));
        QVERIFY(launchIn(folder.path()).startsWith("The database is damaged."));
        StorageFault fault({StorageError::Cause::Damaged, {}}, path, {});
        const std::unique_ptr<QQuickWindow> shown = showFaultWindow(fault);
        const QQuickWindow* window = shown.get();
        QVERIFY(textsOf(window).contains("14 March 2026, 20:05"));
        const QSignalSpy retries(&fault, &StorageFault::retryWanted);
        QAccessible::queryAccessibleInterface(window->findChild<QQuickItem*>("recover"))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(retries.size(), 1);
        QCOMPARE(launchIn(folder.path()), "1 game");
        QCOMPARE(readFile(folder.filePath("damaged-1/croupier.sqlite")), QByteArray(5000, 'x'));
    }

    void aJumpOfTheDateIsNotPlayedEvenAfterAReboot_data() {
        QTest::addColumn<qint64>("jump");
        QTest::newRow("forwards") << 5 * hour;
        QTest::newRow("backwards") << -5 * hour;
    }
    void aJumpOfTheDateIsNotPlayedEvenAfterAReboot() {
        QFETCH(const qint64, jump);
        TestApp app;
        app.open(aBid());
        app.pass(10'000);
        app.platform().time.wall += jump;
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "2:40");
        reboot(app, 60'000);
        QCOMPARE(app.text("time-round"), "1:40");
        app.platform().time.wall += jump;
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "1:30");
        app.tap("seat-2");
        QCOMPARE(app.stored().entryJson(3)["at"].toInt(), 90'000);
        QVERIFY(app.platform().sounds.isEmpty());
    }
    void aRebootThatLosesTheDateDoesNotFreezeTheClocks() {
        TestApp app;
        app.open(aBid());
        app.pass(20'000);
        app.tap("seat-2");
        reboot(app, -app.platform().time.wall);
        QCOMPARE(app.text("time-round"), "2:40");
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "2:30");
        app.platform().time.wall = FakePlatform().time.wall + hour;
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "2:20");
    }
    void anotherTimeZoneMovesNoClock() {
        const auto restore = qScopeGuard([zone = qgetenv("TZ")] { qputenv("TZ", zone); });
        qputenv("TZ", "UTC");
        TestApp app;
        app.open(aBid());
        const QDateTime started = app.stored().header().started;
        qputenv("TZ", "EAST-9");
        QCOMPARE(app.platform().localTime().offsetFromUtc(), 9 * 3600);
        app.pass(10'000);
        QCOMPARE(app.text("time-round"), "2:50");
        reboot(app, 20'000);
        QCOMPARE(app.text("time-round"), "2:30");
        QCOMPARE(app.stored().header().started, started);
    }
};

CROUPIER_SUITE(MishapsTest)
#include "tst_mishaps.moc"
