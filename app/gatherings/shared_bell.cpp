#include "app/gatherings/shared_bell.h"

#include "app/gatherings/gathering.h"

namespace croupier {
namespace {

// The draft of a time that was moved and is not yet set.
constexpr auto movedBell = "moved-bell";

std::optional<Clock> clockOf(const Table* table) {
    for (const Clock& clock : table->openGame().clocks().onTable())
        if (clock.id == gatheringOf(table->session()).bellClock())
            return clock;
    return {};
}

} // namespace

QDateTime likelyBell(const QDateTime& now, int minutes, std::optional<qint64> last) {
    constexpr qint64 shortestLesson = 15LL * 60;
    constexpr qint64 longestLesson = 2LL * 3600;
    // Bells ring on a multiple of five minutes.
    constexpr qint64 step = 300;
    QDateTime before = QDateTime::fromMSecsSinceEpoch(last.value_or(0));
    if (before > now)
        return before;
    before.setDate(now.date());
    if (last > 0 && now.secsTo(before) >= shortestLesson && now.secsTo(before) <= longestLesson)
        return before;
    const qint64 length = std::max(step, minutes * 60LL);
    return QDateTime::fromSecsSinceEpoch((now.toSecsSinceEpoch() + length + (step / 2)) / step * step);
}

const Platform& SharedBell::platform() const {
    return *m_gathering.shell().platform();
}

void SharedBell::refresh() {
    if (const Table* table = timekeeper() ? timekeeper() : m_gathering.playing().value(0)) {
        const QDateTime now = platform().localTime();
        const std::optional<qint64> set = clockOf(table).value_or(Clock()).until;
        const int minutes = table->session().header().opening.setup["options"]["minutes"].toInt(usualMinutes);
        if (std::exchange(m_seen, set) != set || !m_next.isValid() || m_next <= now)
            m_next = likelyBell(now, minutes, set);
        const QDateTime moved = QDateTime::fromMSecsSinceEpoch(
            m_gathering.playing().first()->drafts()->of(movedBell).value(0).toLongLong());
        m_next = moved > now ? moved : m_next;
    }
    emit changed();
}

Table* SharedBell::timekeeper() const {
    for (Table* table : m_gathering.playing())
        if (const std::optional<Clock> clock = clockOf(table);
            clock && (clock->until || !m_gathering.inClass()) && !clock->lapsed(platform().now()))
            return table;
    return nullptr;
}

qint64 SharedBell::silenceAt(const Table& table) const {
    const Session& session = table.session();
    const qint64 latest = session.size() > 0 ? session.at(session.size()).action.at.value_or(0) : 0;
    return unset() ? 0
                   : std::min(table.timePlayed(platform().now()) - latest,
                              clockOf(&table).value_or(Clock()).watch.elapsed(platform().now()));
}

bool SharedBell::begun() const {
    return std::ranges::any_of(m_gathering.tables(), [&](const Table* table) {
        return table->timePlayed(platform().now()) >= 1000;
    });
}

bool SharedBell::stopped() const {
    return !m_gathering.over() && std::ranges::all_of(m_gathering.playing(), [](Table* table) {
        return table->clocks()->stopped();
    });
}

QString SharedBell::reminder() const {
    for (Table* table : m_gathering.playing())
        if (!table->clocks()->reminder().isEmpty())
            return table->clocks()->reminder();
    return {};
}

bool SharedBell::unset() const {
    return !timekeeper() && std::ranges::any_of(m_gathering.playing(), [](const Table* table) {
        return clockOf(table).has_value();
    });
}

bool SharedBell::timeIsUp() const {
    const Table* table = timekeeper();
    return table && !stopped() && clockOf(table)->remaining(platform().now()) == 0;
}

TableClocks* SharedBell::clocks() const {
    Table* table = timekeeper();
    return table ? table->clocks() : nullptr;
}

ClockFace SharedBell::face() const {
    Table* table = timekeeper();
    return table ? table->clocks()->faces().of(clockOf(table)->id) : ClockFace();
}

std::optional<qint64> SharedBell::until() const {
    const Table* table = timekeeper();
    return table ? clockOf(table)->until : std::nullopt;
}

QString SharedBell::time() const {
    const std::optional<qint64> set = until();
    return set ? QDateTime::fromMSecsSinceEpoch(*set).toString("HH:mm") : QString();
}

QString SharedBell::pace() const {
    if (m_gathering.over())
        return {};
    const Session& largest = std::ranges::max(m_gathering.playing(), {}, Attendance::presentAt)->session();
    return gatheringOf(largest).pace(largest.position(),
                                     static_cast<int>(platform().localTime().secsTo(m_next) / 60));
}

void SharedBell::keepMoved(const QStringList& time) {
    if (Table* table = m_gathering.playing().value(0))
        table->drafts()->keep(movedBell, time);
}

void SharedBell::suggest() {
    keepMoved({});
    m_next = {};
    refresh();
}

void SharedBell::move(int minutes) {
    if (const QDateTime moved = m_next.addSecs(minutes * 60LL); moved > platform().localTime()) {
        m_next = moved;
        keepMoved({QString::number(moved.toMSecsSinceEpoch())});
    }
    emit changed();
}

void SharedBell::playOn() {
    refresh();
    const QDateTime next = m_next;
    keepMoved({});
    for (Table* table : m_gathering.playing())
        table->playUntil(gatheringOf(table->session()).bellClock(), next);
}

bool SharedBell::stop(const QString& reminder) {
    return std::ranges::all_of(m_gathering.playing(),
                               [&](Table* table) { return table->stopForToday(reminder); });
}

} // namespace croupier
