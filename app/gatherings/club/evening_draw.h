#pragma once

#include "app/shell/shell.h"

#include <QQmlParserStatus>
#include <QRandomGenerator>

namespace croupier {

struct DrawnTable {
    VIEW_TYPE(DrawnTable, drawnTable);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QList<QString>, names);
    // That its size does not suit its game.
    VIEW_FIELD(QString, remark);
};

// One round of a club's evening, before its tables exist. Every change is stored at once.
class EveningDraw : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    // Empty for the first round.
    Q_PROPERTY(QString eveningId MEMBER m_eveningId NOTIFY given)
    Q_PROPERTY(int round MEMBER m_round NOTIFY changed)

    // What is being typed; and the members whose names contain it, selected if they are here.
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> members READ members NOTIFY changed)
    Q_PROPERTY(QList<QString> roster MEMBER m_roster NOTIFY changed)
    Q_PROPERTY(QList<QString> here MEMBER m_here NOTIFY changed)
    Q_PROPERTY(QList<croupier::Playable> games MEMBER m_games NOTIFY changed)
    Q_PROPERTY(bool byStanding READ byStanding WRITE setByStanding NOTIFY changed)
    Q_PROPERTY(QList<croupier::DrawnTable> tables READ tables NOTIFY changed)
    // Those who are here and at no table.
    Q_PROPERTY(QList<QString> waiting READ waiting NOTIFY changed)
    // The tables of earlier rounds that have no result, in words.
    Q_PROPERTY(QString stillPlaying MEMBER m_stillPlaying NOTIFY changed)
    // Why the round cannot start; empty when it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    using QObject::QObject;
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] QList<Pick> members() const;
    [[nodiscard]] bool byStanding() const { return m_byStanding; }
    void setByStanding(bool wanted);
    [[nodiscard]] QList<DrawnTable> tables() const;
    [[nodiscard]] QStringList waiting() const;
    [[nodiscard]] QString problem() const;

    // Those that return false have said why, through the shell's `failed`. Until somebody is moved by hand,
    // each change draws the tables again.
    Q_INVOKABLE bool add(const QList<QString>& newcomers);
    Q_INVOKABLE void toggle(const QString& name);
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> gameChoices() const;
    Q_INVOKABLE bool addGame(const QString& name);
    Q_INVOKABLE void removeGame(int index);
    Q_INVOKABLE void describeGame(int index, int fewest, int most, bool lowestWins);
    Q_INVOKABLE void draw();

    // By hand. Past the last table is a new one, and -1 is none.
    Q_INVOKABLE void move(const QString& name, int table);
    Q_INVOKABLE void exchange(const QString& one, const QString& other);
    Q_INVOKABLE void changeGame(int table);

    // Returns the evening's id; empty if it could not.
    Q_INVOKABLE QString start();

signals:
    void given();
    void changed();

private:
    struct Seated {
        // An index among the games.
        int game = 0;
        QStringList names{};
    };

    [[nodiscard]] Database& database() const { return m_shell->store().database(); }
    [[nodiscard]] Result<QList<Header>, QString> headers() const;
    void resume(const QJsonObject& draft);
    void findRoomFor(const QString& name);
    void unseat(const QString& name);
    void follow();
    void followThePeople();
    void publish();

    QPointer<Shell> m_shell;
    QRandomGenerator m_random;
    QString m_eveningId;
    int m_round = 1;
    QString m_typed;
    QStringList m_roster;
    QStringList m_here;
    QList<Playable> m_games;
    QList<Seated> m_tables;
    bool m_byStanding = false;
    bool m_byHand = false;
    QString m_stillPlaying;
    // Who sat with whom, tonight and last time.
    QList<QStringList> m_tonight;
    QList<QStringList> m_lastTime;
    // Best first.
    QStringList m_standings;
};

} // namespace croupier
