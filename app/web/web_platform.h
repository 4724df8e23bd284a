#pragma once

#include "app/platform/platform.h"

namespace croupier::web {

class WebPlatform final : public Platform {
public:
    WebPlatform();

    [[nodiscard]] Instant now() const override;
    void keepAwake(bool awake) override;
    void sound(Alert alert) override;
    [[nodiscard]] qreal keyboardHeight() const override;
    [[nodiscard]] bool prefersDark() const override;
    [[nodiscard]] std::unique_ptr<Background> background() const override;

    [[nodiscard]] Picker picker() const override { return Picker::Platforms; }
    void pickFiles(bool several, const Picked& picked) override;
    [[nodiscard]] bool hasShareSheet() const override;
    std::optional<QString> handOver(const OutgoingFile& outgoing) override;

    [[nodiscard]] Keeping keeping() const override;
    [[nodiscard]] Installing installing() const override;
    void install() override;

    [[nodiscard]] bool sharesByBroker() const override { return true; }
    [[nodiscard]] QString presetBroker() const override;

private:
    void followTheDevice();
};

} // namespace croupier::web
