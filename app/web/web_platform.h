#pragma once

#include "app/ground/platform/platform.h"

namespace croupier::web {

class WebPlatform final : public Platform {
public:
    WebPlatform();

    [[nodiscard]] Instant now() const override;
    void keepAwake(bool awake) override;
    [[nodiscard]] bool mayDoze() const override;
    void sound(Alert alert) override;
    void announce(QObject* speaker, const QString& text) override;
    [[nodiscard]] qreal keyboardHeight() const override;
    [[nodiscard]] bool prefersDark() const override;
    [[nodiscard]] std::unique_ptr<Background> background() const override;

    [[nodiscard]] Picker picker() const override { return Picker::Platforms; }
    void pickFiles(bool several, const Picked& picked) override;
    [[nodiscard]] bool hasShareSheet() const override;
    [[nodiscard]] bool canDownload() const override;
    std::optional<QString> handOver(const OutgoingFile& outgoing) override;

    [[nodiscard]] Keeping keeping() const override;
    void startStoring() const override;
    [[nodiscard]] Installing installing() const override;
    void install() override;
    [[nodiscard]] Offline offline() const override;
    void examine(const QString& broker) override;

    [[nodiscard]] bool sharesByBroker() const override { return true; }
    [[nodiscard]] QString presetBroker() const override;

private:
    void followTheDevice();
};

} // namespace croupier::web
