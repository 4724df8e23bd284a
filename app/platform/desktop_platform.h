#pragma once

#include "app/platform/bell.h"
#include "app/platform/platform.h"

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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Bell m_bell;
    bool m_awake = false;
    // The screen saver's receipt for our request.
    std::optional<uint> m_inhibition;
};

} // namespace croupier
