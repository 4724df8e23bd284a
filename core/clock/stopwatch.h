#pragma once

#include "core/json/fields.h"

namespace croupier {

// A reading of the device's two clocks, in milliseconds.
struct Instant {
    qint64 wall = 0;
    // Counts through sleep and ignores changes of date, but starts again with each boot.
    qint64 sinceBoot = 0;
    QString bootId{};

    bool operator==(const Instant&) const = default;
    static auto fields() {
        return std::tuple{json::required("wall", &Instant::wall, json::Whole{-limits::wholeNumber}),
                          json::required("since_boot", &Instant::sinceBoot, json::Whole{}),
                          json::required("boot", &Instant::bootId, json::anyText)};
    }
};

// Never negative. The wall clock is trusted only across a reboot.
inline qint64 millisecondsBetween(const Instant& from, const Instant& to) {
    const bool sameBoot = from.bootId == to.bootId && from.sinceBoot <= to.sinceBoot;
    return sameBoot ? to.sinceBoot - from.sinceBoot : std::max<qint64>(0, to.wall - from.wall);
}

struct Stopwatch {
    qint64 banked = 0;
    std::optional<Instant> runningSince{};

    [[nodiscard]] bool running() const { return runningSince.has_value(); }
    [[nodiscard]] qint64 elapsed(const Instant& now) const {
        return banked + (runningSince ? millisecondsBetween(*runningSince, now) : 0);
    }
    void run(const Instant& now) {
        if (!runningSince)
            runningSince = now;
    }
    void pause(const Instant& now) { *this = {elapsed(now), {}}; }

    bool operator==(const Stopwatch&) const = default;
    static auto fields() {
        return std::tuple{
            json::required("banked", &Stopwatch::banked, json::Whole{}),
            json::optional("since", &Stopwatch::runningSince, json::Maybe<json::Object<Instant>>{})};
    }
};

} // namespace croupier
