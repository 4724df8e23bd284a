#include "app/ground/platform/desktop_platform.h"

#include "app/ground/platform/system_time.h"

#include <QAccessible>
#include <QFile>
#include <QGuiApplication>
#include <QInputMethod>
#include <QLibraryInfo>
#include <QPalette>
#include <QStandardPaths>
#include <QStyleHints>
#include <QWindow>

#ifdef CROUPIER_HAS_DBUS
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace croupier {
namespace {

#ifdef CROUPIER_HAS_DBUS
QDBusPendingCall askScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString service = "org.freedesktop.ScreenSaver";
    auto message = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}
#endif

} // namespace

#if !defined(Q_OS_ANDROID) && !defined(Q_OS_IOS)
std::unique_ptr<Platform> devicePlatform() {
    return std::make_unique<DesktopPlatform>();
}
#endif

void useTheDesktopsDialogs() {
    const QString portal = "dbus-1/services/org.freedesktop.portal.Desktop.service";
    const QString theme =
        QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platformthemes/libqxdgdesktopportal.so";
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME") &&
        !qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP") &&
        !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") && QFile::exists(theme) &&
        !QStandardPaths::locate(QStandardPaths::GenericDataLocation, portal).isEmpty())
        qputenv("QT_QPA_PLATFORMTHEME", "xdgdesktopportal");
}

Platform::Picker DesktopPlatform::picker() const {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    if (!QStringList{"xdgdesktopportal", "gtk3", "kde"}.contains(
            qEnvironmentVariable("QT_QPA_PLATFORMTHEME")))
        return Picker::Croupiers;
#endif
    return Picker::Desktops;
}

DesktopPlatform::DesktopPlatform() {
    const QInputMethod* keyboard = QGuiApplication::inputMethod();
    connect(keyboard, &QInputMethod::keyboardRectangleChanged, this, &Platform::keyboardHeightChanged);
    connect(keyboard, &QInputMethod::visibleChanged, this, &Platform::keyboardHeightChanged);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        m_wasSuspended = m_wasSuspended || state == Qt::ApplicationSuspended;
        if (state != Qt::ApplicationActive)
            return;
        if (std::exchange(m_wasSuspended, false))
            emit socketsLost();
        emit resumed();
    });
    QCoreApplication::instance()->installEventFilter(this);
}

Instant DesktopPlatform::now() const {
    return systemTime();
}

void DesktopPlatform::keepAwake(bool awake) {
    if (std::exchange(m_awake, awake) == awake)
        return;
#ifdef CROUPIER_HAS_DBUS
    // Without an address, D-Bus would start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    if (!awake) {
        if (const std::optional<uint> receipt = std::exchange(m_inhibition, {}))
            askScreenSaver("UnInhibit", {*receipt});
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(askScreenSaver("Inhibit", {"Croupier", "Croupier"}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<uint> reply = *watcher;
        if (reply.isValid() && m_awake && !m_inhibition)
            m_inhibition = reply.value();
        else if (reply.isValid())
            askScreenSaver("UnInhibit", {reply.value()});
        watcher->deleteLater();
    });
#endif
}

void DesktopPlatform::announce(QObject* speaker, [[maybe_unused]] const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(speaker, text);
#else
    // A screen reader reads a notification out when it appears.
    QAccessibleEvent event(speaker, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

qreal DesktopPlatform::keyboardHeight() const {
    const QInputMethod* keyboard = QGuiApplication::inputMethod();
    return keyboard->isVisible() ? keyboard->keyboardRectangle().height() : 0;
}

bool DesktopPlatform::prefersDark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() != Qt::ColorScheme::Light;
#else
    // Without a desktop there is no theme to follow, and the felt is the app's own look.
    const QPalette palette = QGuiApplication::palette();
    return qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP") ||
           palette.window().color().lightness() < palette.windowText().color().lightness();
#endif
}

bool DesktopPlatform::eventFilter([[maybe_unused]] QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange)
        emit prefersDarkChanged();
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    if (event->type() == QEvent::SafeAreaMarginsChange || event->type() == QEvent::Expose)
        if (const auto* window = qobject_cast<QWindow*>(watched); window && window->type() == Qt::Window)
            setInsets(window->safeAreaMargins());
#endif
    return false;
}

} // namespace croupier
