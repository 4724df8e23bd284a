#pragma once

#include "app/cities/classes/rehearsal.h"

namespace croupier::cities {

// A bell that is still to ring today; or last time's, if a lesson could end then; or else one in that many
// minutes.
QDateTime likelyBell(const QDateTime& now, int minutes, std::optional<qint64> last = {});
// How many turns and laps fit in that time.
QString paceText(const Options& options, qsizetype citizens, int minutes);

// A class ends with the bell. Set-up takes a time of day or a length, and the game keeps minutes.
class EndTime : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame READ newGame WRITE attach NOTIFY changed)
    // "until", "for" or "none".
    Q_PROPERTY(QString mode READ mode WRITE setMode NOTIFY changed)
    Q_PROPERTY(int minutes READ minutes WRITE setMinutes NOTIFY changed)
    // "10:50".
    Q_PROPERTY(QString bell READ bell NOTIFY changed)
    // At the largest table.
    Q_PROPERTY(int citizens MEMBER m_citizens NOTIFY paceChanged)
    Q_PROPERTY(QString pace READ pace NOTIFY paceChanged)

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] QString mode() const { return m_mode; }
    void setMode(const QString& mode);
    [[nodiscard]] int minutes() const { return m_minutes; }
    void setMinutes(int minutes);
    [[nodiscard]] QString bell() const { return m_bell.toString("HH:mm"); }
    [[nodiscard]] QString pace() const;

    Q_INVOKABLE void moveBell(int minutes);
    // Of a made-up class, for that long and with the set-up's options.
    [[nodiscard]] Q_INVOKABLE croupier::cities::Rehearsal* rehearse(croupier::Shell* shell) const {
        return new Rehearsal(*shell, madeUpPlan(), m_newGame->allOptions());
    }

signals:
    void changed();
    void paceChanged();

private:
    [[nodiscard]] QDateTime now() const { return m_newGame->platform().localTime(); }
    void publish();

    QPointer<NewGame> m_newGame;
    QString m_mode = "until";
    int m_minutes = usualMinutes;
    int m_citizens = 0;
    QDateTime m_bell;
};

} // namespace croupier::cities
