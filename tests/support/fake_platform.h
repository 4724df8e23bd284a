#pragma once

#include "app/platform/platform.h"

namespace croupier::testing {

// A device whose time moves only when a test says so.
class FakePlatform final : public Platform {
public:
    FakePlatform() { setListenAddress("127.0.0.1"); }

    [[nodiscard]] int usualPort() const override { return 0; }
    [[nodiscard]] Instant now() const override { return time; }
    void keepAwake(bool wanted) override { awake = wanted; }
    void sound(Alert alert) override { sounds.append(alert); }
    [[nodiscard]] qreal keyboardHeight() const override { return m_keyboardHeight; }
    [[nodiscard]] bool prefersDark() const override { return m_dark; }
    [[nodiscard]] QString shareFolder() const override { return outbox; }
    void share(const QString& path) override { shared.append(path); }

    void pass(qint64 milliseconds) {
        time.wall += milliseconds;
        time.sinceBoot += milliseconds;
    }
    void setKeyboardHeight(qreal height) {
        m_keyboardHeight = height;
        emit keyboardHeightChanged();
    }
    void setDark(bool dark) {
        m_dark = dark;
        emit prefersDarkChanged();
    }

    Instant time{1'790'000'000'000, 1'000'000, "first boot"};
    bool awake = false;
    QList<Alert> sounds;
    QString outbox;
    QStringList shared;

private:
    qreal m_keyboardHeight = 0;
    bool m_dark = true;
};

} // namespace croupier::testing
