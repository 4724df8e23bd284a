#pragma once

#include "app/setup/new_game.h"

#include <QPointer>

namespace croupier {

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

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] QString mode() const { return m_mode; }
    void setMode(const QString& mode);
    [[nodiscard]] int minutes() const { return m_minutes; }
    void setMinutes(int minutes);
    [[nodiscard]] QString bell() const { return m_bell.toString("HH:mm"); }

    Q_INVOKABLE void moveBell(int minutes);

signals:
    void changed();

private:
    [[nodiscard]] QDateTime now() const { return m_newGame->platform().localTime(); }
    void publish();

    QPointer<NewGame> m_newGame;
    QString m_mode = "until";
    int m_minutes = 45;
    QDateTime m_bell;
};

} // namespace croupier
