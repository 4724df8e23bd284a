#pragma once

#include "app/ground/platform/outgoing_file.h"
#include "core/clock/clocks.h"

#include <QDateTime>
#include <QMargins>
#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <memory>

namespace croupier {

// Where long work goes, so that the screen goes on meanwhile.
class Background {
public:
    Background() = default;
    Q_DISABLE_COPY_MOVE(Background)
    // No step runs once this has returned.
    virtual ~Background() = default;

    // Calls it until it returns false, after whatever was given before.
    virtual void run(std::function<bool()> step) = 0;
};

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
    Q_PROPERTY(Picker picker READ picker CONSTANT)
    Q_PROPERTY(Keeping keeping READ keeping NOTIFY keepingChanged)
    Q_PROPERTY(Installing installing READ installing NOTIFY keepingChanged)
    Q_PROPERTY(Offline offline READ offline NOTIFY keepingChanged)
    Q_PROPERTY(bool mayDoze READ mayDoze NOTIFY keepingChanged)
    Q_PROPERTY(bool canDownload READ canDownload CONSTANT)
    Q_PROPERTY(bool sharesByBroker READ sharesByBroker CONSTANT)
    // Nothing would be lost or interrupted by a restart, as for an update.
    Q_PROPERTY(bool atRest MEMBER m_atRest NOTIFY atRestChanged)
    // "Check this device" is open, and its owner's verdict on each step. They outlive a window that is lost
    // in sleep.
    Q_PROPERTY(bool checking MEMBER m_checking NOTIFY checked)
    Q_PROPERTY(QVariantMap verdicts MEMBER m_verdicts NOTIFY checked)

public:
    // Whose dialog chooses a file. The platform's own gives bytes, and saves by handing the file over.
    enum class Picker { Croupiers, Desktops, Platforms };
    Q_ENUM(Picker)
    // Where the games are kept. A browser may erase what it has not promised to keep.
    enum class Keeping { InAFolder, InABrowser, AtRisk };
    Q_ENUM(Keeping)
    // How the app can be put on the home screen, if it is not there.
    enum class Installing { NotNeeded, ByButton, ByShareMenu, ByBrowserMenu };
    Q_ENUM(Installing)
    // Whether the app would start without a network. A browser may have no room for it, or forbid it.
    enum class Offline { ByNature, Ready, Fetching, Unfetched, Forbidden };
    Q_ENUM(Offline)

    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] QDateTime localTime() const { return QDateTime::fromMSecsSinceEpoch(now().wall); }
    // As in "2026-09-21".
    [[nodiscard]] Q_INVOKABLE QString today() const { return localTime().date().toString(Qt::ISODate); }
    Q_INVOKABLE virtual void keepAwake(bool awake) = 0;
    // It was asked to stay awake, and has not promised to.
    [[nodiscard]] virtual bool mayDoze() const { return false; }
    virtual void sound(Alert alert) = 0;
    Q_INVOKABLE void ring() { sound(Alert::TimeUp); }
    // To a screen reader. The speaker is an item that bears the text as its name.
    Q_INVOKABLE virtual void announce(QObject* /*speaker*/, const QString& /*text*/) {}
    // How much of the window's foot the on-screen keyboard covers.
    [[nodiscard]] virtual qreal keyboardHeight() const = 0;
    [[nodiscard]] virtual bool prefersDark() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Background> background() const = 0;

    [[nodiscard]] virtual Picker picker() const { return Picker::Croupiers; }
    using Picked = std::function<void(const QList<NamedBytes>&)>;
    virtual void pickFiles(bool /*several*/, const Picked& /*picked*/) {}
    [[nodiscard]] virtual bool hasShareSheet() const { return false; }
    // Where it cannot, a file is saved through the share sheet.
    [[nodiscard]] virtual bool canDownload() const { return true; }
    // Says why it could not.
    virtual std::optional<QString> handOver(const OutgoingFile& /*outgoing*/) { return {}; }

    [[nodiscard]] virtual Keeping keeping() const { return Keeping::InAFolder; }
    // For a device whose commits reach the disk later: it may begin now. No transaction may be open.
    virtual void startStoring() const {}
    [[nodiscard]] virtual Installing installing() const { return Installing::NotNeeded; }
    Q_INVOKABLE virtual void install() {}
    [[nodiscard]] virtual Offline offline() const { return Offline::ByNature; }
    // Tries the storage and that broker, then emits `examined`.
    Q_INVOKABLE virtual void examine(const QString& /*broker*/) {}
    Q_INVOKABLE void judge(const QString& step, const QString& verdict) {
        m_verdicts.insert(step, verdict);
        emit checked();
    }

    // Whether anybody is there to answer a banker.
    [[nodiscard]] virtual bool attended() const { return true; }
    // A page cannot listen, so it meets its seats at an MQTT broker. Its site may preset one.
    [[nodiscard]] virtual bool sharesByBroker() const { return false; }
    [[nodiscard]] Q_INVOKABLE virtual QString presetBroker() const { return {}; }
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
    void keepingChanged();
    // Both troubles are empty if all is well. The facts are lines for a bug report.
    void examined(const QString& storageTrouble, const QString& brokerTrouble, const QString& facts);
    void checked();
    void atRestChanged(bool atRest);
    void filesDropped(const QList<croupier::NamedBytes>& files);
    // The app is in front again. No timer ran while it was suspended.
    void resumed();
    // Just before that, if the system may have closed the app's sockets meanwhile, as iOS does.
    void socketsLost();

private:
    bool m_atRest = false;
    bool m_checking = false;
    QVariantMap m_verdicts;
    QMargins m_insets;
    QString m_listenAddress;
};

// The one for the system that this program was built for.
std::unique_ptr<Platform> devicePlatform();

} // namespace croupier
