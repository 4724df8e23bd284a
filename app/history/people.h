#pragma once

#include "app/shell.h"

#include <QPointer>

namespace croupier {

// Everybody who has played, with what they have done.
class People : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    // Rows of seat (their place in the list), playerId, name and detail.
    Q_PROPERTY(QVariantList all MEMBER m_all NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);

    // Lines and widths, for a GridCard.
    [[nodiscard]] Q_INVOKABLE QVariantMap career(const QString& id) const;
    // Whether somebody else is called that, so that renaming would merge the two.
    [[nodiscard]] Q_INVOKABLE bool taken(const QString& id, const QString& name) const;
    Q_INVOKABLE void rename(const QString& id, const QString& name);

signals:
    void changed();

private:
    void refresh();

    QPointer<Shell> m_shell;
    QVariantList m_all;
};

} // namespace croupier
