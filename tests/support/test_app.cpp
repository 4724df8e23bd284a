#include "tests/support/test_app.h"

#include "app/launchers/windows.h"
#include "db/import.h"

#include <QTest>

namespace croupier::testing {
namespace {

QStringList& warnings() {
    static QStringList all;
    return all;
}

QtMessageHandler& outerHandler() {
    static QtMessageHandler handler = nullptr;
    return handler;
}

void noteWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Qt's remarks about a machine without a desktop.
    if (message.startsWith("This plugin does not support") || message.startsWith("QStandardPaths:"))
        return;
    if (type == QtWarningMsg || type == QtCriticalMsg)
        warnings().append(message);
    outerHandler()(type, context, message);
}

[[noreturn]] void stop(const QString& message) {
    qInfo().noquote() << message;
    throw std::runtime_error(message.toStdString());
}

QPointingDevice* finger() {
    static QPointingDevice* device = QTest::createTouchDevice();
    return device;
}

// Brings an item into view, as a swipe would. Returns how many swipes that took.
int scrollTo(QQuickItem* target) {
    int swipes = 0;
    for (QQuickItem* view = target->parentItem(); view; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        const QPointF centre = target->mapToItem(view, target->boundingRect().center());
        const auto scroll = [&](const char* position, qreal at, qreal size) {
            if (at >= 0 && at < size)
                return;
            view->setProperty(position, view->property(position).toReal() + at - (size / 2));
            ++swipes;
        };
        scroll("contentX", centre.x(), view->width());
        scroll("contentY", centre.y(), view->height());
        QMetaObject::invokeMethod(view, "returnToBounds");
    }
    return swipes;
}

// A run that asks for OpenGL must not pass on another renderer, or without drawing.
void checkOpenGl(QQuickWindow& window) {
    QCOMPARE(window.rendererInterface()->graphicsApi(), QSGRendererInterface::OpenGL);
    const QImage frame = window.grabWindow();
    QSet<QRgb> colours;
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x)
            colours.insert(frame.pixel(x, y));
    // The smoothed edges of text alone make more.
    QVERIFY2(colours.size() > 100, "The frame is blank");
}

} // namespace

void forEachVisible(QQuickItem* root, const std::function<void(QQuickItem*)>& visit) {
    if (!root->isVisible())
        return;
    visit(root);
    for (QQuickItem* child : root->childItems())
        forEachVisible(child, visit);
}

QRectF sceneRect(const QQuickItem* item) {
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

TestApp::TestApp(Device device) : m_device(std::move(device)) {
    warnings().clear();
    // An earlier app that threw from here has left the handler in place.
    if (const QtMessageHandler outer = qInstallMessageHandler(noteWarning); outer != noteWarning)
        outerHandler() = outer;
    {
        Shell first(m_folder.path(), {}, m_platform);
        first.settings()->choose("language", m_device.language);
        first.settings()->choose("theme", m_device.theme);
        first.settings()->choose("textPercent", QString::number(m_device.textPercent));
        first.settings()->choose("animations", m_device.animations ? "true" : "false");
    }
    launch();
}

TestApp::~TestApp() {
    if (m_window && QTest::currentTestFunction() && qgetenv("QSG_RHI_BACKEND") == "opengl")
        checkOpenGl(*m_window);
    shutDown();
    qInstallMessageHandler(outerHandler());
    if (!warnings().isEmpty() && QTest::currentTestFunction())
        QTest::qFail(qPrintable(warnings().first()), __FILE__, __LINE__);
}

void TestApp::launch() {
    m_shell = std::make_unique<Shell>(m_folder.path(), QString(), m_platform);
    connect(m_shell.get(), &Shell::tableOpened, this, [this](Table* table) {
        m_table = table;
        m_gameId = table->gameId();
    });
    m_window = showMainWindow(*m_shell, m_device.size);
    if (!m_window)
        stop("The QML does not load");
    m_window->installEventFilter(this);
    m_window->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        stop("The window does not show");
    settle();
}

void TestApp::shutDown() {
    const bool hadFileDialog =
        m_window && std::any_of(m_window->children().begin(), m_window->children().end(),
                                [](const QObject* child) { return child->inherits("QQuickFileDialogImpl"); });
    const qsizetype earlier = warnings().size();
    m_window.reset();
    // Qt 6.11's own file dialog says this of its side bar as it is destroyed.
    for (qsizetype index = warnings().size() - 1; hadFileDialog && index >= earlier; --index)
        if (warnings()[index].startsWith("DelegateModel::cancel"))
            warnings().removeAt(index);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_shell.reset();
}

void TestApp::restart() {
    shutDown();
    launch();
}

void TestApp::restartFrom(const QString& database) {
    shutDown();
    for (const char* suffix : {"", "-wal", "-shm"})
        QFile::remove(databasePath() + suffix);
    QFile::copy(database, databasePath());
    launch();
}

// Events carry the test's own time, so that a slow machine cannot change what counts as a double tap.
bool TestApp::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (auto* input = dynamic_cast<QInputEvent*>(event))
        input->setTimestamp(m_eventTime);
    return false;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window
void TestApp::settle() {
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // A real frame, so that layouts settle as they do for a user.
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(window(), &frame);
    }
    if (!warnings().isEmpty())
        stop("Warning: " + std::exchange(warnings(), {}).first());
}

double TestApp::workOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    qint64 taken = -1;
    timer.start();
    action();
    const auto laidOut = connect(window(), &QQuickWindow::afterAnimating, this,
                                 [&] { taken = taken < 0 ? timer.nsecsElapsed() : taken; });
    m_window->update();
    settle();
    disconnect(laidOut);
    return static_cast<double>(taken) / 1e6;
}

void TestApp::finishJobs() {
    if (!QTest::qWaitFor([this] { return m_shell->jobs()->idle(); }, 60'000))
        stop("The work in the background does not end");
    settle();
}

void TestApp::pickFiles(const QStringList& paths) {
    const auto typeIn = [this](const QString& text) {
        tap("file-name");
        press(Qt::Key_A, Qt::ControlModifier);
        enter(text);
    };
    if (paths.size() == 1) {
        typeIn(paths.first());
    } else {
        typeIn(QFileInfo(paths.first()).path());
        for (const QString& path : paths)
            tap("file-" + QFileInfo(path).fileName());
        tap("choose-file");
    }
    finishJobs();
}

void TestApp::resize(QSize size) {
    m_device.size = size;
    m_window->resize(size);
    settle();
}

void TestApp::showKeyboard(bool shown) {
    m_platform.setKeyboardHeight(shown ? m_window->height() / 2.0 : 0);
    settle();
}

void TestApp::pass(qint64 milliseconds) {
    m_platform.pass(milliseconds);
    if (m_table)
        m_table->clocks()->refresh();
    settle();
}

QString TestApp::store(const Session& session) {
    StoredGame game = arriving(session, m_platform.now());
    game.clocks.setStopped(false, m_platform.now());
    m_shell->store().create(game, m_platform.now());
    return game.session.header().id;
}

void TestApp::open(const Session& session) {
    m_shell->open(store(session));
    settle();
}

Session TestApp::stored() const {
    Database database(databasePath());
    return GameStore(database, findRules).load(m_gameId)->session;
}

QQuickItem* TestApp::front() const {
    auto* top = m_window->findChild<QQuickItem*>("navigator")->property("currentItem").value<QQuickItem*>();
    forEachVisible(m_window->contentItem(), [&](QQuickItem* each) {
        if (each->inherits("QQuickPopupItem"))
            top = each;
    });
    return top;
}

QQuickItem* TestApp::find(const QString& name) const {
    QQuickItem* found = nullptr;
    for (QQuickItem* root : {front(), m_window->contentItem()})
        forEachVisible(root, [&](QQuickItem* each) {
            if (!found && each->objectName() == name)
                found = each;
        });
    return found;
}

QQuickItem* TestApp::item(const QString& name) const {
    QQuickItem* found = find(name);
    if (!found)
        stop("Nothing on the screen is called " + name + ". It shows: " + allText().replace(u'\n', " | "));
    return found;
}

QString TestApp::allText(const QString& name) const {
    QStringList texts;
    forEachVisible(name.isEmpty() ? m_window->contentItem() : item(name), [&](QQuickItem* each) {
        if (each->inherits("QQuickText") && !each->property("text").toString().isEmpty())
            texts.append(each->property("text").toString());
    });
    return texts.join(u'\n');
}

QString TestApp::inLanguage(const QString& french, const QString& english) const {
    return m_device.language == "fr" ? french : english;
}

QPoint TestApp::aimAt(const QString& name) {
    settle();
    return aimAt(item(name));
}

QPoint TestApp::aimAt(QQuickItem* target) {
    const QString name = target->objectName();
    if (!target->isEnabled())
        stop(name + " is not live");
    m_gestures += 1 + scrollTo(target);
    m_eventTime += 1000;
    const QPoint centre = sceneRect(target).center().toPoint();
    if (!QRectF(0, 0, m_window->width(), m_window->height() - m_platform.keyboardHeight()).contains(centre))
        stop(name + " is out of reach");
    return centre;
}

void TestApp::touchAt(QPoint point) {
    QTest::touchEvent(window(), finger()).press(0, point);
    m_eventTime += 60;
    QTest::touchEvent(window(), finger()).release(0, point);
    settle();
}

void TestApp::tap(const QString& name) {
    touchAt(aimAt(name));
}

void TestApp::tapAt(QPoint point) {
    m_eventTime += 1000;
    touchAt(point);
}

void TestApp::tapAll(const QStringList& names) {
    for (const QString& name : names)
        tap(name);
}

void TestApp::doubleTap(const QString& name) {
    const QPoint point = aimAt(name);
    touchAt(point);
    m_eventTime += 120;
    touchAt(point + QPoint(3, 2));
}

void TestApp::drag(const QString& name, QPoint by) {
    constexpr int steps = 8;
    const QPoint start = aimAt(name);
    QTest::touchEvent(window(), finger()).press(0, start);
    for (int step = 1; step <= steps; ++step) {
        m_eventTime += 30;
        QTest::touchEvent(window(), finger()).move(0, start + by * step / steps);
        // Moves are delivered with the next frame.
        QTest::qWait(20);
    }
    QTest::touchEvent(window(), finger()).release(0, start + by);
    settle();
}

void TestApp::keyIn(const QString& digits) {
    for (const QChar digit : digits)
        tap(QString("key-") + digit);
}

void TestApp::type(const QString& text) {
    for (const QChar character : text) {
        const int key = character.toUpper().unicode();
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, Qt::NoModifier, character);
            QCoreApplication::sendEvent(window(), &event);
        }
    }
    settle();
}

void TestApp::enter(const QString& text) {
    type(text);
    press(Qt::Key_Return);
}

void TestApp::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window(), key, modifiers);
    settle();
}

} // namespace croupier::testing
