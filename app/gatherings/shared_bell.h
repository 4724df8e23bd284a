#pragma once

#include "app/table/table.h"

namespace croupier {

class Gathering;

// The length of play, unless it is told another.
inline constexpr int usualMinutes = 45;

// A bell that is still to ring today; or last time's, if play could end then; or else one in that many
// minutes.
QDateTime likelyBell(const QDateTime& now, int minutes, std::optional<qint64> last = {});

// One bell, and one pause, for all of a gathering's tables.
class SharedBell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A gathering provides it")
    Q_PROPERTY(bool begun READ begun NOTIFY changed)
    Q_PROPERTY(bool stopped READ stopped NOTIFY changed)
    Q_PROPERTY(QString reminder READ reminder NOTIFY changed)
    // It has no time for today.
    Q_PROPERTY(bool unset READ unset NOTIFY changed)
    Q_PROPERTY(bool timeIsUp READ timeIsUp NOTIFY changed)
    // Of the table that keeps the time; and when it rings, as "10:50".
    Q_PROPERTY(croupier::TableClocks* clocks READ clocks NOTIFY changed)
    Q_PROPERTY(croupier::ClockFace face READ face NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    // The time that `playOn` would set, and what that leaves room for.
    Q_PROPERTY(QString nextTime READ nextTime NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)

public:
    explicit SharedBell(Gathering& gathering) : m_gathering(gathering) {}

    [[nodiscard]] bool begun() const;
    [[nodiscard]] bool stopped() const;
    [[nodiscard]] QString reminder() const;
    [[nodiscard]] bool unset() const;
    [[nodiscard]] bool timeIsUp() const;
    [[nodiscard]] TableClocks* clocks() const;
    [[nodiscard]] ClockFace face() const;
    [[nodiscard]] std::optional<qint64> until() const;
    [[nodiscard]] QString time() const;
    [[nodiscard]] QString nextTime() const { return m_next.toString("HH:mm"); }
    [[nodiscard]] QString pace() const;
    // The milliseconds of today's play since its last entry.
    [[nodiscard]] qint64 silenceAt(const Table& table) const;

    // Forgets a time that was moved and never set.
    Q_INVOKABLE void suggest();
    Q_INVOKABLE void move(int minutes);
    Q_INVOKABLE void playOn();
    Q_INVOKABLE bool stop(const QString& reminder);
    void refresh();

signals:
    void changed();

private:
    // One whose clock is set for today.
    [[nodiscard]] Table* timekeeper() const;
    [[nodiscard]] const Platform& platform() const;
    void keepMoved(const QStringList& time);

    Gathering& m_gathering;
    QDateTime m_next;
    std::optional<qint64> m_seen;
};

} // namespace croupier
