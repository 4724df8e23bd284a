#include "app/ground/platform/system_time.h"

#include <QDateTime>
#include <QSysInfo>

#include <ctime>

namespace croupier {

Instant systemTime() {
    const qint64 wall = QDateTime::currentMSecsSinceEpoch();
#ifdef Q_OS_LINUX
    // Unlike QElapsedTimer, this clock counts through sleep.
    static const QString bootId = QString::fromLatin1(QSysInfo::bootUniqueId());
    timespec time{};
    if (!bootId.isEmpty() && clock_gettime(CLOCK_BOOTTIME, &time) == 0)
        return {wall, (qint64{time.tv_sec} * 1000) + (time.tv_nsec / 1'000'000), bootId};
#endif
    return {wall, wall, {}};
}

} // namespace croupier
