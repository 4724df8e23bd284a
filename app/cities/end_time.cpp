#include "app/cities/end_time.h"

namespace croupier {

void EndTime::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    // Bells ring on a multiple of five minutes.
    constexpr qint64 step = 300;
    m_bell = QDateTime::fromSecsSinceEpoch((now().toSecsSinceEpoch() + (m_minutes * 60LL) + (step / 2)) /
                                           step * step);
    if (newGame->ownOptions()["minutes"].isNull())
        m_mode = "none";
    connect(newGame, &NewGame::starting, this, &EndTime::publish);
    publish();
}

void EndTime::setMode(const QString& mode) {
    m_mode = mode;
    publish();
}

void EndTime::setMinutes(int minutes) {
    m_minutes = minutes;
    publish();
}

void EndTime::moveBell(int minutes) {
    if (const QDateTime moved = m_bell.addSecs(minutes * 60LL); moved > now())
        m_bell = moved;
    publish();
}

void EndTime::publish() {
    // Rounded down, so that the clock never rings after the bell.
    if (m_mode == "until")
        m_minutes = static_cast<int>(std::max<qint64>(1, now().secsTo(m_bell) / 60));
    m_newGame->setOwnOptions({{"minutes", m_mode == "none" ? QJsonValue() : m_minutes}});
    emit changed();
}

} // namespace croupier
