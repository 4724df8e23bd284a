#pragma once

#include "app/shell/shell.h"

namespace croupier {

// What the home screen lists of a club. The id of each row is its evening's, or its championship's.
class ClubShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    // Ranking the championships is long work, which a hidden home screen should not make other pages wait
    // for.
    Q_PROPERTY(bool followsTheLists MEMBER m_follows)
    // Those with a table that is unfinished, or has only just finished.
    Q_PROPERTY(QList<croupier::GameRow> underWay MEMBER m_underWay NOTIFY changed)
    // The others, newest first.
    Q_PROPERTY(QList<croupier::Pick> pastEvenings MEMBER m_past NOTIFY changed)
    Q_PROPERTY(QList<croupier::GameRow> championships MEMBER m_championships NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);

signals:
    void changed();

private:
    void refresh();

    QPointer<Shell> m_shell;
    bool m_follows = true;
    QList<GameRow> m_underWay;
    QList<Pick> m_past;
    QList<GameRow> m_championships;
};

} // namespace croupier
