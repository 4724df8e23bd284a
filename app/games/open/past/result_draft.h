#pragma once

#include "app/shell/shell.h"
#include "core/open/game.h"

#include <QPointer>

namespace croupier {

// One player of a result that is being entered.
struct ResultLine {
    VIEW_TYPE(ResultLine, resultLine);
    VIEW_FIELD(QString, name);
    // As it was typed.
    VIEW_FIELD(QString, score);
    // 0 where nothing gives one.
    VIEW_FIELD(int, place);
    VIEW_FIELD(bool, won);
    // 0 for none.
    VIEW_FIELD(int, team);
    // The place that a stored result gives; 0 for none.
    int rank = 0;
};

// A game that was played without Croupier, being entered as just its result.
class ResultDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName WRITE setGameName NOTIFY changed)
    // Earlier names that contain it. All the latest, once it is one of them.
    Q_PROPERTY(QList<croupier::Pick> games READ games NOTIFY changed)
    // What is being typed; and the roster's names that contain it, selected if they played.
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> people READ people NOTIFY changed)
    Q_PROPERTY(QList<QString> roster MEMBER m_roster NOTIFY changed)
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    Q_PROPERTY(QList<croupier::ResultLine> lines READ lines NOTIFY changed)
    Q_PROPERTY(bool lowestWins READ lowestWins WRITE setLowestWins NOTIFY changed)
    // The players finished in the order in which they are listed.
    Q_PROPERTY(bool inOrder MEMBER m_inOrder NOTIFY changed)
    Q_PROPERTY(bool inTeams READ inTeams WRITE setInTeams NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    // Why it cannot be saved yet; empty when it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    // It has no winner and no score; and, if `spent`, it is only what saving the last result left behind.
    Q_PROPERTY(bool blank READ blank NOTIFY changed)
    Q_PROPERTY(bool spent READ spent NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);
    [[nodiscard]] QString gameName() const { return m_gameName; }
    // An earlier game brings back whether its highest or its lowest score wins. In a new one, the highest
    // does.
    void setGameName(const QString& name);
    [[nodiscard]] QList<Pick> games() const;
    [[nodiscard]] QList<Pick> people() const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QList<ResultLine> lines() const;
    [[nodiscard]] bool lowestWins() const { return m_lowestWins; }
    void setLowestWins(bool lowest);
    [[nodiscard]] bool inTeams() const;
    // The first half of the list against the second.
    void setInTeams(bool wanted);
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString problem() const;
    [[nodiscard]] bool blank() const;
    [[nodiscard]] bool spent() const { return blank() && m_lastSaved == (names() << m_gameName); }

    // Starts from that stored result, which `save` then corrects; or from that table at which nothing was
    // entered, whose place it takes. Returns its day.
    Q_INVOKABLE QString correct(const QString& gameId);
    // If this or `save` returns false, it has said why, through the shell's `failed`.
    Q_INVOKABLE bool add(const QList<QString>& newcomers);
    Q_INVOKABLE void toggle(const QString& name);
    // Winners follow from the scores, until one is tapped.
    Q_INVOKABLE void toggleWinner(int index);
    // The first tap names the first, and the next the second. One on somebody who is placed starts again.
    Q_INVOKABLE void placeNext(int index);
    // To the next team, or to a new one after the last.
    Q_INVOKABLE void changeTeam(int index);
    // False if it is not a number.
    Q_INVOKABLE bool setScore(int index, const QString& typed);
    // It keeps the game and its players, for the next result. The day is as in "2026-09-21".
    Q_INVOKABLE bool save(const QString& day);

signals:
    void changed();

private:
    [[nodiscard]] open::PastResult result() const;
    [[nodiscard]] Result<Session> build() const;
    bool refuse(const QString& message);
    void forgetRanks();
    void standFor(const Session& table);

    QPointer<Shell> m_shell;
    QStringList m_games;
    QStringList m_roster;
    QString m_corrected;
    std::optional<Header> m_table;
    QString m_gameName;
    QString m_typed;
    QList<ResultLine> m_players;
    bool m_lowestWins = false;
    bool m_inOrder = false;
    int m_placed = 0;
    bool m_orderTapped = false;
    bool m_winnersTapped = false;
    // Its players, then its game.
    QStringList m_lastSaved;
};

} // namespace croupier
