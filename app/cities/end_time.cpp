#include "app/cities/end_time.h"

namespace croupier::cities {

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

QString paceText(const Options& options, qsizetype citizens, int minutes) {
    const int turns = turnsThatFit(options, citizens, minutes);
    const int laps = std::max(1, qRound(turns / turnsToALap(options)));
    return Tr::tr("In %1, each of %2 citizens has about %3, or %4.")
        .arg(Tr::tr("%n minute(s)", nullptr, minutes), wording::number(citizens),
             Tr::tr("%n turn(s)", nullptr, turns), Tr::tr("%n lap(s)", nullptr, laps));
}

void EndTime::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    m_bell = likelyBell(now(), m_minutes);
    // A class's bell is asked for when its lesson starts.
    if (!newGame->classId().isEmpty())
        m_mode = "for";
    else if (newGame->ownOptions()["minutes"].isNull())
        m_mode = "none";
    connect(newGame, &NewGame::changed, this, &EndTime::paceChanged);
    connect(newGame, &NewGame::starting, this, &EndTime::publish);
    connect(newGame, &NewGame::clocksMade, this, [this](Clocks* clocks) {
        if (m_mode == "until" && m_bell > now())
            clocks->ringAt(gameClock, m_bell.toMSecsSinceEpoch(), m_newGame->platform().now());
    });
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

QString EndTime::pace() const {
    Options options;
    if (!m_newGame || m_mode == "none" ||
        json::Object<Options>::errorReading(m_newGame->allOptions(), options))
        return {};
    return paceText(options, m_citizens < Game::seats.min ? citizensToATable : m_citizens, m_minutes);
}

void EndTime::moveBell(int minutes) {
    if (const QDateTime moved = m_bell.addSecs(minutes * 60LL); moved > now())
        m_bell = moved;
    publish();
}

void EndTime::publish() {
    if (m_mode == "until")
        m_minutes = static_cast<int>(std::max<qint64>(1, now().secsTo(m_bell) / 60));
    m_newGame->setOwnOptions({{"minutes", m_mode == "none" ? QJsonValue() : m_minutes}});
    emit changed();
}

} // namespace croupier::cities
