#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace croupier {

// Does a long sum between frames, so that a finger is still followed. A browser has no other thread for it.
class Slices {
public:
    // `step` returns false once there is no more to do. It replaces whatever was under way.
    void start(std::function<bool()> step, std::function<void()> done) {
        constexpr int sliceMilliseconds = 40;
        m_timer.disconnect();
        QObject::connect(&m_timer, &QTimer::timeout, [this, step = std::move(step), done = std::move(done)] {
            QElapsedTimer slice;
            for (slice.start(); !slice.hasExpired(sliceMilliseconds);) {
                if (!step()) {
                    m_timer.stop();
                    done();
                    return;
                }
            }
        });
        m_timer.start(0);
    }
    void stop() { m_timer.stop(); }
    [[nodiscard]] bool busy() const { return m_timer.isActive(); }

private:
    QTimer m_timer;
};

} // namespace croupier
