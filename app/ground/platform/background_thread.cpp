#include "app/ground/platform/background_thread.h"

#include <QThreadPool>

namespace croupier {
namespace {

class BackgroundThread final : public Background {
public:
    BackgroundThread() { m_pool.setMaxThreadCount(1); }

    void run(std::function<bool()> step) override {
        m_pool.start([step = std::move(step)] {
            while (step()) {
            }
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace

std::unique_ptr<Background> backgroundThread() {
    return std::make_unique<BackgroundThread>();
}

} // namespace croupier
