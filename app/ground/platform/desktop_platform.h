#pragma once

#include "app/ground/platform/background_thread.h"
#include "app/ground/platform/bell.h"

namespace croupier {

// Before the QGuiApplication is made. On Linux, Qt reaches the desktop's file dialog through its portal.
void useTheDesktopsDialogs();

// What Qt and a desktop provide. Android and iOS build on it.
class DesktopPlatform : public Platform {
public:
    DesktopPlatform();

    [[nodiscard]] Instant now() const override;
    void keepAwake(bool awake) override;
    void sound(Alert alert) override { m_bell.play(alert); }
    void announce(QObject* speaker, const QString& text) override;
    [[nodiscard]] qreal keyboardHeight() const override;
    [[nodiscard]] bool prefersDark() const override;
    [[nodiscard]] std::unique_ptr<Background> background() const override { return backgroundThread(); }
    [[nodiscard]] Picker picker() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Bell m_bell;
    bool m_awake = false;
    bool m_wasSuspended = false;
    // The screen saver's receipt for our request.
    std::optional<uint> m_inhibition;
};

} // namespace croupier
