#pragma once

#include "app/shell/shell.h"
#include "tests/support/fake_platform.h"
#include "tests/support/script.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace croupier::testing {

struct Device {
    QSize size{1280, 800};
    QString language = "en";
    QString theme = "system";
    int textPercent = 100;
    bool animations = false;
};

// The real screens on a real database file, driven by touch and key events. Controls are found by their
// object names. Whatever cannot be done throws, and so does a QML warning, at the next step.
class TestApp : public QObject {
public:
    explicit TestApp(Device device = {});
    Q_DISABLE_COPY_MOVE(TestApp)
    ~TestApp() override;

    // Nothing is saved on the way down, so this is also what pulling the plug does.
    void restart();
    // The same, with a copy of that file for its database.
    void restartFrom(const QString& database);
    void resize(QSize size);
    void showKeyboard(bool shown);
    void pass(qint64 milliseconds);

    QString store(const Session& session);
    void open(const Session& session);

    void tap(const QString& name);
    void tap(QQuickItem* target) { touchAt(aimAt(target)); }
    void tapAt(QPoint point);
    void tapAll(const QStringList& names);
    void doubleTap(const QString& name);
    void drag(const QString& name, QPoint by);
    // Taps the digits on the app's keypad.
    void keyIn(const QString& digits);
    void type(const QString& text);
    // Types, then presses Enter.
    void enter(const QString& text);
    // Answers the open file sheet, and waits for the work that follows. Several files are in one folder.
    void pickFiles(const QStringList& paths);
    void finishJobs();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    // The taps and scrolls since this was last asked.
    int takeGestures() { return std::exchange(m_gestures, 0); }

    [[nodiscard]] QQuickItem* find(const QString& name) const;
    [[nodiscard]] QQuickItem* item(const QString& name) const;
    [[nodiscard]] bool shows(const QString& name) const { return find(name) != nullptr; }
    [[nodiscard]] bool live(const QString& name) const {
        return shows(name) && item(name)->isEnabled() && item(name)->property("whyNot").toString().isEmpty();
    }
    [[nodiscard]] QString text(const QString& name) const { return item(name)->property("text").toString(); }
    // Every visible text inside an item, a line each.
    [[nodiscard]] QString allText(const QString& name = {}) const;
    [[nodiscard]] QString inLanguage(const QString& french, const QString& english) const;

    // The top sheet if one is open, else the page.
    [[nodiscard]] QQuickItem* front() const;
    [[nodiscard]] QQuickWindow* window() const { return m_window.get(); }
    Shell& shell() { return *m_shell; }
    FakePlatform& platform() { return m_platform; }
    Sharing* sharing() { return OpenTables::sharingOf(m_table); }
    Table& table() { return *m_table; }
    [[nodiscard]] QString databasePath() const { return Shell::databasePath(m_folder.path()); }
    // The open game, read back from the file through another connection.
    [[nodiscard]] Session stored() const;
    void settle();
    // For benchmarks: the milliseconds from the start of `action` until its frame is laid out, drawing aside.
    double workOf(const std::function<void()>& action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void launch();
    void shutDown();
    QPoint aimAt(const QString& name);
    QPoint aimAt(QQuickItem* target);
    void touchAt(QPoint point);

    Device m_device;
    QTemporaryDir m_folder;
    FakePlatform m_platform;
    std::unique_ptr<Shell> m_shell;
    std::unique_ptr<QQuickWindow> m_window;
    QPointer<Table> m_table;
    QString m_gameId;
    quint64 m_eventTime = 0;
    int m_gestures = 0;
};

void forEachVisible(QQuickItem* root, const std::function<void(QQuickItem*)>& visit);
QRectF sceneRect(const QQuickItem* item);

} // namespace croupier::testing
