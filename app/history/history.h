#pragma once

#include "app/shell.h"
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
    // By filter ("game", "player", "date" or "state"), the value of one of its `choices`; and an id under
    // "except".
    Q_PROPERTY(QVariantMap filters MEMBER m_filters NOTIFY asked)
    Q_PROPERTY(QVariantList games MEMBER m_games NOTIFY changed)

public:
    explicit History(QObject* parent = nullptr);

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);

    // Rows of value and name, for a PickSheet. The first lets every game through.
    [[nodiscard]] Q_INVOKABLE QVariantList choices(const QString& filter) const;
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
    QVariantMap m_filters;
    QVariantList m_games;
    int m_limit = pageSize;
};

} // namespace croupier
