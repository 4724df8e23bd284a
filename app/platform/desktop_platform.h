#pragma once

#include "app/platform/background_thread.h"
#include "app/platform/bell.h"

namespace croupier {

// What Qt and a desktop provide. Android and iOS build on it.
class DesktopPlatform : public Platform {
public:
    DesktopPlatform();

    [[nodiscard]] Instant now() const override;
    void keepAwake(bool awake) override;
    void sound(Alert alert) override { m_bell.play(alert); }
    [[nodiscard]] qreal keyboardHeight() const override;
    [[nodiscard]] bool prefersDark() const override;
    [[nodiscard]] std::unique_ptr<Background> background() const override { return backgroundThread(); }
    [[nodiscard]] Picker picker() const override { return Picker::Desktops; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Bell m_bell;
    bool m_awake = false;
    // The screen saver's receipt for our request.
    std::optional<uint> m_inhibition;
};

} // namespace croupier
