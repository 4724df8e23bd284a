#include "app/table/table_clocks.h"

#include "app/ground/wording/formats.h"

namespace croupier {

TableClocks::TableClocks(OpenGame& game, const Platform& platform) : m_game(game), m_platform(platform) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TableClocks::refresh);
    connect(&platform, &Platform::resumed, this, &TableClocks::refresh);
    connect(&m_dateCheck, &QTimer::timeout, this, [this] { m_game.followTheDate(); });
    m_dateCheck.start(std::chrono::seconds(30));
}

void TableClocks::change(void (Clocks::*operation)(const QString&, const Instant&), const QString& id) {
    conclude(m_game.changeClocks([&](Clocks& clocks, const Instant& now) { (clocks.*operation)(id, now); }));
}

void TableClocks::goTo(const QString& id, int step) {
    conclude(m_game.changeClocks([&](Clocks& clocks, const Instant& now) { clocks.goTo(id, step, now); }));
}

void TableClocks::resume() {
    conclude(m_game.changeClocks([](Clocks& clocks, const Instant& now) { clocks.setStopped(false, now); }));
}

void TableClocks::conclude(const Failure& failure) {
    if (failure)
        emit failed(*failure);
    refresh();
}

void TableClocks::refresh() {
    m_timer.stop();
    if (m_closed)
        return;
    m_game.followTheDate();
    // Read before the alert, so that a clock shown at zero has always rung.
    const Instant now = m_platform.now();
    const Alert alert = m_game.takeAlert();
    qint64 untilNextSecond = 0;
    m_faces = {};
    for (const Clock& clock : m_game.clocks().onTable()) {
        if (clock.until && clock.lapsed(now)) {
            m_faces.byId[clock.id] = {.text = "–:––", .bell = true};
            continue;
        }
        const qint64 remaining = clock.remaining(now);
        const qint64 seconds = (remaining + 999) / 1000;
        const qint64 whole = std::max(clock.length, seconds * 1000);
        m_faces.byId[clock.id] = {.text = wording::countdown(remaining),
                                  .seconds = static_cast<int>(seconds),
                                  .fraction =
                                      static_cast<double>(seconds * 1000) / static_cast<double>(whole),
                                  .running = clock.watch.running(),
                                  .fresh = !clock.watch.running() && clock.watch.banked == 0,
                                  .warning = remaining <= clock.warning,
                                  .over = remaining == 0,
                                  .bell = clock.until.has_value(),
                                  .step = clock.step};
        if (clock.watch.running() && remaining > 0) {
            const qint64 wait = remaining - ((seconds - 1) * 1000);
            untilNextSecond = untilNextSecond > 0 ? std::min(untilNextSecond, wait) : wait;
        }
    }
    if (untilNextSecond > 0)
        m_timer.start(static_cast<int>(untilNextSecond));
    emit ticked();
    if (alert != Alert::None)
        emit alerted(alert);
    if (alert == Alert::TimeUp)
        emit rang();
}

void TableClocks::close() {
    m_closed = true;
    m_dateCheck.stop();
    m_timer.stop();
}

} // namespace croupier
