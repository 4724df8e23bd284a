#pragma once

#include "core/clock/stopwatch.h"

namespace croupier {

// A clock that the rules want on the table now.
struct ClockSpec {
    QString id;
    // The entry that called for it. Another entry gets a fresh clock; an undo finds the old one again.
    int occasion = 0;
    qint64 seconds = 0;
    qint64 warningSeconds = 0;
    bool startsByItself = true;
    // What it times one after the other, such as seats or levels.
    QList<int> steps{};
    // It takes the next step when its time is up, and stops at the last. Otherwise it is passed round by
    // hand.
    bool chained = false;
    // The seconds of each step, if they differ.
    QList<int> stepSeconds{};
};

struct Clock {
    QString id{};
    int occasion = 0;
    qint64 length = 0;
    qint64 extra = 0;
    qint64 warning = 0;
    Stopwatch watch{};
    bool onTable = false;
    // What the croupier last asked for. The watch also stops off the table and in a stopped game.
    bool switchedOn = false;
    bool warned = false;
    bool rung = false;
    // For a bell: the time of day at which it rings, which no pause puts off.
    std::optional<qint64> until{};
    QList<int> steps{};
    int step = 0;
    bool chained = false;
    QList<int> stepSeconds{};

    [[nodiscard]] qint64 remaining(const Instant& now) const {
        return std::max<qint64>(0, length + extra - watch.elapsed(now));
    }

    // It belongs to an earlier sitting. It neither runs nor rings, and waits to be set again.
    [[nodiscard]] bool lapsed(const Instant& now) const {
        constexpr qint64 longestOverrun = 2LL * 3'600'000;
        if (until)
            return now.wall >= *until + (watch.running() ? longestOverrun : 0);
        return !watch.running() && remaining(now) == 0;
    }

    bool operator==(const Clock&) const = default;
    static auto fields() {
        using namespace json;
        return std::tuple{
            required("id", &Clock::id, Text{}),
            required("occasion", &Clock::occasion, Whole{0, limits::entries}),
            required("length", &Clock::length, Whole{}),
            optional("extra", &Clock::extra, Whole{}),
            required("warning", &Clock::warning, Whole{}),
            required("watch", &Clock::watch, Object<Stopwatch>{}),
            optional("on_table", &Clock::onTable, Flag{}),
            optional("on", &Clock::switchedOn, Flag{}),
            optional("warned", &Clock::warned, Flag{}),
            optional("rung", &Clock::rung, Flag{}),
            optional("until", &Clock::until, Maybe<Whole>{}),
            optional("steps", &Clock::steps, ListOf<Whole>{{0, limits::entries}, 0, limits::entries}),
            optional("step", &Clock::step, Whole{0, limits::entries}),
            optional("chained", &Clock::chained, Flag{}),
            optional("step_seconds", &Clock::stepSeconds,
                     ListOf<Whole>{{1, std::numeric_limits<int>::max()}, 0, limits::entries})};
    }
};

enum class Alert { None, Warning, TimeUp };

// All of a game's clocks. They are saved beside its log, so undo never lands on them.
class Clocks {
public:
    static constexpr qint64 extension = 30'000;

    explicit Clocks(qint64 alreadyPlayed = 0) : m_play{alreadyPlayed} {}

    // Puts the wanted clocks on the table, and holds the others where they are.
    void follow(const QList<ClockSpec>& wanted, bool finished, const Instant& now);

    void toggle(const QString& id, const Instant& now);
    void restart(const QString& id, const Instant& now);
    void extend(const QString& id, const Instant& now);
    // Starts it afresh at one of its steps, or at the next.
    void goTo(const QString& id, int step, const Instant& now);
    void pass(const QString& id, const Instant& now);
    // Makes it a bell, for a time in milliseconds since 1970.
    void ringAt(const QString& id, qint64 wall, const Instant& now);
    void setStopped(bool stopped, const Instant& now);
    // The reminder is for whoever resumes the game, and goes when they do. No record holds it.
    void stopForToday(const QString& reminder, const Instant& now);

    // What has to sound now. Each warning and each ring is returned once.
    Alert takeAlert(const Instant& now);

    [[nodiscard]] QList<Clock> onTable() const;
    // When its latest bell rings, or rang, even if the game is over.
    [[nodiscard]] qint64 lastBell() const {
        qint64 last = 0;
        for (const Clock& clock : m_clocks)
            last = std::max(last, clock.until.value_or(0));
        return last;
    }
    [[nodiscard]] bool stopped() const { return m_stopped; }
    [[nodiscard]] const QString& reminder() const { return m_reminder; }
    [[nodiscard]] qint64 played(const Instant& now) const { return m_play.elapsed(now); }

    bool operator==(const Clocks&) const = default;
    static auto fields() {
        using namespace json;
        return std::tuple{required("play", &Clocks::m_play, Object<Stopwatch>{}),
                          required("clocks", &Clocks::m_clocks, ListOf<Object<Clock>>{{}, 0, 2 * kept}),
                          optional("stopped", &Clocks::m_stopped, Flag{}),
                          optional("reminder", &Clocks::m_reminder, anyText),
                          optional("finished", &Clocks::m_finished, Flag{})};
    }

private:
    // How many past clocks an undo can find again.
    static constexpr int kept = 6;

    Clock* find(const QString& id);
    void settle(const Instant& now);

    Stopwatch m_play;
    QList<Clock> m_clocks;
    bool m_stopped = false;
    bool m_finished = false;
    QString m_reminder;
};

} // namespace croupier
