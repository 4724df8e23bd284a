#pragma once

#include "app/games/cities/classes/rehearsal.h"
#include "app/gatherings/dealer.h"
#include "app/gatherings/shared_bell.h"

namespace croupier::cities {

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
    // Null unless a class is being dealt.
    Q_PROPERTY(croupier::Dealer* dealer READ dealer WRITE follow NOTIFY paceChanged)
    Q_PROPERTY(QString pace READ pace NOTIFY paceChanged)

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] Dealer* dealer() const { return m_dealer; }
    void follow(Dealer* dealer);
    [[nodiscard]] QString mode() const { return m_mode; }
    void setMode(const QString& mode);
    [[nodiscard]] int minutes() const { return m_minutes; }
    void setMinutes(int minutes);
    [[nodiscard]] QString bell() const { return m_bell.toString("HH:mm"); }
    [[nodiscard]] QString pace() const;

    Q_INVOKABLE void moveBell(int minutes);
    // Of the class, or else of a made-up one, for that long and with the set-up's options.
    [[nodiscard]] Q_INVOKABLE croupier::cities::Rehearsal* rehearse(croupier::Shell* shell) const {
        return new Rehearsal(*shell, m_dealer ? m_dealer->plan() : madeUpPlan(), m_newGame->allOptions());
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
    QPointer<Dealer> m_dealer;
    QDateTime m_bell;
};

} // namespace croupier::cities
