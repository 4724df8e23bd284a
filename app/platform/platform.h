#pragma once

#include "core/clock/clocks.h"

#include <QDateTime>
#include <QMargins>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace croupier {

// All that the app asks of the device. Tests put their own in its place.
class Platform : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(qreal keyboardHeight READ keyboardHeight NOTIFY keyboardHeightChanged)
    Q_PROPERTY(bool prefersDark READ prefersDark NOTIFY prefersDarkChanged)
    Q_PROPERTY(int leftInset READ leftInset NOTIFY insetsChanged)
    Q_PROPERTY(int topInset READ topInset NOTIFY insetsChanged)
    Q_PROPERTY(int rightInset READ rightInset NOTIFY insetsChanged)
    Q_PROPERTY(int bottomInset READ bottomInset NOTIFY insetsChanged)

public:
    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] QDateTime localTime() const { return QDateTime::fromMSecsSinceEpoch(now().wall); }
    virtual void keepAwake(bool awake) = 0;
    virtual void sound(Alert alert) = 0;
    // How much of the window's foot the on-screen keyboard covers.
    [[nodiscard]] virtual qreal keyboardHeight() const = 0;
    [[nodiscard]] virtual bool prefersDark() const = 0;

    // Where a file must be for `share` to offer it to other apps. Empty without a share sheet.
    [[nodiscard]] virtual QString shareFolder() const { return {}; }
    virtual void share(const QString& /*path*/) {}

    // Where a shared table listens: on every network, unless an address was given.
    [[nodiscard]] QString listenAddress() const {
        return m_listenAddress.isEmpty() ? "0.0.0.0" : m_listenAddress;
    }
    void setListenAddress(const QString& address) { m_listenAddress = address; }
    // Always the same if it is free, so that a school's firewall can be told.
    [[nodiscard]] virtual int usualPort() const { return 8642; }

    // The edges of the window that a notch or the system's bars cover.
    void setInsets(QMargins insets) {
        if (std::exchange(m_insets, insets) != insets)
            emit insetsChanged();
    }
    [[nodiscard]] int leftInset() const { return m_insets.left(); }
    [[nodiscard]] int topInset() const { return m_insets.top(); }
    [[nodiscard]] int rightInset() const { return m_insets.right(); }
    [[nodiscard]] int bottomInset() const { return m_insets.bottom(); }

signals:
    void keyboardHeightChanged();
    void prefersDarkChanged();
    void insetsChanged();
    // The app is in front again. No timer ran while it was suspended.
    void resumed();

private:
    QMargins m_insets;
    QString m_listenAddress;
};

// The one for the system that this program was built for.
std::unique_ptr<Platform> devicePlatform();

} // namespace croupier
