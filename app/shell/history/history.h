#pragma once

#include "app/shell/shell.h"
#include "db/catalogue.h"

#include <QPointer>

namespace croupier {

// The stored games that pass a search and four filters.
class History : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    Q_PROPERTY(bool binned MEMBER m_binned NOTIFY asked)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY asked)
    // Each filter holds the value of one of its choices, and lets every game through when it is empty.
    Q_PROPERTY(QString game MEMBER m_game NOTIFY asked)
    Q_PROPERTY(QString player MEMBER m_player NOTIFY asked)
    Q_PROPERTY(QString date MEMBER m_date NOTIFY asked)
    Q_PROPERTY(QString state MEMBER m_state NOTIFY asked)
    Q_PROPERTY(QString exceptId MEMBER m_exceptId NOTIFY asked)
    Q_PROPERTY(QList<croupier::GameRow> games MEMBER m_games NOTIFY changed)

public:
    explicit History(QObject* parent = nullptr);

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);

    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> gameChoices() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> playerChoices() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> dateChoices() const;
    [[nodiscard]] Q_INVOKABLE static QList<croupier::Pick> stateChoices();
    Q_INVOKABLE void showMore();

signals:
    void asked();
    void changed();

private:
    static constexpr int pageSize = 30;

    void refresh();
    [[nodiscard]] GameFilter filter() const;

    QPointer<Shell> m_shell;
    bool m_binned = false;
    QString m_text;
    QString m_game;
    QString m_player;
    QString m_date;
    QString m_state;
    QString m_exceptId;
    QList<GameRow> m_games;
    int m_limit = pageSize;
};

} // namespace croupier
