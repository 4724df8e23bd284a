#include "core/clock/clocks.h"

#include <algorithm>

namespace croupier {
namespace {

int stepAfter(const Clock& clock) {
    return clock.steps.value(clock.steps.indexOf(clock.step) + 1,
                             clock.chained ? clock.step : clock.steps.value(0));
}

void takeStep(Clock& clock, int step) {
    clock.step = step;
    if (const int seconds = clock.stepSeconds.value(clock.steps.indexOf(step)); seconds > 0)
        clock.length = seconds * 1000LL;
}

// If its step is gone, as a player who left is, it takes the next that remains.
void setSteps(Clock& clock, const QList<int>& steps) {
    for (qsizetype tries = clock.steps.size(); tries > 0 && !steps.contains(clock.step); --tries)
        clock.step = stepAfter(clock);
    clock.steps = steps;
    clock.step = steps.contains(clock.step) ? clock.step : steps.value(0);
}

// What it ran over by counts against the next step, so that a device that slept finds the right one.
bool catchUp(Clock& clock, const Instant& now) {
    const int before = clock.step;
    while (clock.chained && clock.remaining(now) == 0 && stepAfter(clock) != clock.step) {
        clock.watch = {clock.watch.elapsed(now) - clock.length - std::exchange(clock.extra, 0), now};
        takeStep(clock, stepAfter(clock));
        clock.warned = clock.rung = false;
    }
    return clock.step != before;
}

} // namespace

void Clocks::follow(const QList<ClockSpec>& wanted, bool finished, const Instant& now) {
    m_finished = finished;
    for (Clock& clock : m_clocks)
        clock.onTable = false;
    for (const ClockSpec& spec : wanted) {
        const auto known = std::find_if(m_clocks.begin(), m_clocks.end(), [&](const Clock& clock) {
            return clock.id == spec.id && clock.occasion == spec.occasion;
        });
        if (known != m_clocks.end()) {
            known->onTable = true;
            setSteps(*known, spec.steps);
            continue;
        }
        m_clocks.append({.id = spec.id,
                         .occasion = spec.occasion,
                         .length = spec.seconds * 1000,
                         .warning = std::min(spec.warningSeconds * 1000, spec.seconds * 1000 / 2),
                         .onTable = true,
                         .switchedOn = spec.startsByItself,
                         .steps = spec.steps,
                         .step = spec.steps.value(0),
                         .chained = spec.chained,
                         .stepSeconds = spec.stepSeconds});
    }
    qsizetype surplus = m_clocks.size() - kept;
    m_clocks.removeIf([&](const Clock& clock) { return !clock.onTable && surplus-- > 0; });
    settle(now);
}

void Clocks::toggle(const QString& id, const Instant& now) {
    if (Clock* clock = find(id)) {
        clock->switchedOn = !clock->watch.running();
        setStopped(false, now);
    }
}

void Clocks::restart(const QString& id, const Instant& now) {
    if (Clock* clock = find(id)) {
        clock->watch = {};
        clock->until.reset();
        clock->extra = 0;
        clock->switchedOn = true;
        clock->warned = clock->rung = false;
        setStopped(false, now);
    }
}

void Clocks::extend(const QString& id, const Instant& now) {
    if (Clock* clock = find(id)) {
        // Counted from now if the clock ran out a while ago.
        clock->extra = std::max(clock->extra, clock->watch.elapsed(now) - clock->length) + extension;
        clock->warned = clock->remaining(now) <= clock->warning;
        clock->rung = false;
        clock->until.reset();
    }
}

void Clocks::goTo(const QString& id, int step, const Instant& now) {
    if (Clock* clock = find(id); clock && clock->steps.contains(step)) {
        takeStep(*clock, step);
        restart(id, now);
    }
}

void Clocks::pass(const QString& id, const Instant& now) {
    if (const Clock* clock = find(id))
        goTo(id, stepAfter(*clock), now);
}

void Clocks::ringAt(const QString& id, qint64 wall, const Instant& now) {
    if (Clock* clock = find(id)) {
        *clock = {.id = id,
                  .occasion = clock->occasion,
                  .length = clock->length,
                  .warning = clock->warning,
                  .onTable = true,
                  .switchedOn = true,
                  .warned = wall - now.wall <= clock->warning,
                  .until = wall};
        settle(now);
    }
}

void Clocks::setStopped(bool stopped, const Instant& now) {
    m_stopped = stopped;
    if (!stopped)
        m_reminder.clear();
    settle(now);
}

void Clocks::stopForToday(const QString& reminder, const Instant& now) {
    m_reminder = reminder;
    setStopped(true, now);
}

Alert Clocks::takeAlert(const Instant& now) {
    Alert alert = Alert::None;
    for (Clock& clock : m_clocks) {
        if (!clock.watch.running() || clock.lapsed(now))
            continue;
        if (catchUp(clock, now))
            alert = Alert::TimeUp;
        const qint64 remaining = clock.remaining(now);
        if (remaining <= clock.warning && !std::exchange(clock.warned, true))
            alert = std::max(alert, Alert::Warning);
        if (remaining == 0 && !std::exchange(clock.rung, true))
            alert = Alert::TimeUp;
    }
    return alert;
}

QList<Clock> Clocks::onTable() const {
    QList<Clock> shown = m_clocks;
    shown.removeIf([](const Clock& clock) { return !clock.onTable; });
    return shown;
}

Clock* Clocks::find(const QString& id) {
    for (Clock& clock : m_clocks)
        if (clock.onTable && clock.id == id)
            return &clock;
    return nullptr;
}

void Clocks::settle(const Instant& now) {
    // A running watch starts again from now, so that a reboot counts from the date as it is now set.
    const auto drive = [&](Stopwatch& watch, bool runs) {
        watch.pause(now);
        if (runs)
            watch.run(now);
    };
    drive(m_play, !m_stopped && !m_finished);
    for (Clock& clock : m_clocks) {
        const bool silent = clock.until && clock.lapsed(now);
        if (clock.until && !silent && !clock.watch.running())
            clock.length = clock.watch.banked + *clock.until - now.wall;
        drive(clock.watch, !m_stopped && clock.onTable && clock.switchedOn && !silent);
    }
}

} // namespace croupier
