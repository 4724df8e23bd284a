#include "app/games/cities/end_time.h"

#include "core/cities/dealing.h"

namespace croupier::cities {

QString paceText(const Options& options, qsizetype citizens, int minutes) {
    const int fit = turnsThatFit(options, citizens, minutes);
    const int turns = options.guided ? std::min(fit, options.turns.value_or(fit)) : fit;
    const int laps = std::max(1, qRound(turns / turnsToALap(options)));
    return Tr::tr("In %1, each of %2 citizens has about %3, or %4.")
        .arg(Tr::tr("%n minute(s)", nullptr, minutes), wording::number(citizens),
             Tr::tr("%n turn(s)", nullptr, turns), Tr::tr("%n lap(s)", nullptr, laps));
}

void EndTime::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    const bool stillToRing = newGame->lastBell() > now().toMSecsSinceEpoch();
    m_bell = likelyBell(now(), m_minutes, stillToRing ? newGame->lastBell() : 0);
    // A class's bell is asked for when its lesson starts.
    if (!newGame->classId().isEmpty()) {
        m_mode = "for";
        const auto read = [this] {
            m_minutes = m_newGame->ownOptions()["minutes"].toInt(usualMinutes);
            emit changed();
        };
        connect(newGame, &NewGame::changed, this, read);
        read();
    } else if (newGame->ownOptions()["minutes"].isNull()) {
        m_mode = "none";
    }
    connect(newGame, &NewGame::changed, this, &EndTime::paceChanged);
    connect(newGame, &NewGame::starting, this, &EndTime::publish);
    connect(newGame, &NewGame::clocksMade, this, [this](Clocks* clocks) {
        if (m_mode == "until" && m_bell > now())
            clocks->ringAt(gameClock, m_bell.toMSecsSinceEpoch(), m_newGame->platform().now());
    });
    publish();
}

void EndTime::follow(Dealer* dealer) {
    m_dealer = dealer;
    if (dealer)
        connect(dealer, &Dealer::changed, this, &EndTime::paceChanged);
    emit paceChanged();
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
    // At a class's largest table.
    qsizetype citizens = m_dealer ? 0 : m_newGame->seated().size();
    if (m_dealer && m_dealer->newGame())
        if (const Result<QList<Header>, QString> tables = m_dealer->headers())
            for (const Header& table : *tables)
                citizens = std::max(citizens, table.players.size());
    return citizens < Game::seats.min ? QString() : paceText(options, citizens, m_minutes);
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
