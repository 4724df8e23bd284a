#pragma once

#include "app/ground/platform/background_thread.h"

namespace croupier::testing {

// A device whose time moves only when a test says so.
class FakePlatform final : public Platform {
public:
    FakePlatform() { setListenAddress("127.0.0.1"); }

    [[nodiscard]] int usualPort() const override { return 0; }
    [[nodiscard]] Instant now() const override { return time; }
    void keepAwake(bool wanted) override { awake = wanted; }
    void sound(Alert alert) override { sounds.append(alert); }
    void announce(QObject* /*speaker*/, const QString& text) override { said.append(text); }
    [[nodiscard]] qreal keyboardHeight() const override { return m_keyboardHeight; }
    [[nodiscard]] bool prefersDark() const override { return m_dark; }
    [[nodiscard]] std::unique_ptr<Background> background() const override { return backgroundThread(); }
    [[nodiscard]] Picker picker() const override { return ownPicker; }
    [[nodiscard]] Keeping keeping() const override { return kept; }
    [[nodiscard]] Installing installing() const override { return installs; }
    [[nodiscard]] Offline offline() const override {
        return kept == Keeping::InAFolder ? Offline::ByNature : Offline::Forbidden;
    }
    void examine(const QString& /*broker*/) override {
        emit examined("QuotaExceededError", {}, "A fake device");
    }
    [[nodiscard]] bool hasShareSheet() const override { return shareSheet; }
    std::optional<QString> handOver(const OutgoingFile& outgoing) override {
        if (!obstacle)
            handed.append(outgoing.file);
        return obstacle;
    }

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
    QStringList said;
    Picker ownPicker = Picker::Croupiers;
    Keeping kept = Keeping::InAFolder;
    Installing installs = Installing::NotNeeded;
    bool shareSheet = false;
    std::optional<QString> obstacle;
    QList<NamedBytes> handed;

private:
    qreal m_keyboardHeight = 0;
    bool m_dark = true;
};

} // namespace croupier::testing
