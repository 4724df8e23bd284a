#pragma once

#include "app/shell/shell.h"

#include <QPointer>

namespace croupier {

// Everybody who has played, with what they have done.
class People : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    // The value of each is their id.
    Q_PROPERTY(QList<croupier::Pick> all MEMBER m_all NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);

    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> allBut(const QString& id) const;
    [[nodiscard]] Q_INVOKABLE croupier::Grid career(const QString& id) const;
    // Whether somebody else is called that, so that renaming would merge the two.
    [[nodiscard]] Q_INVOKABLE bool taken(const QString& id, const QString& name) const;
    Q_INVOKABLE void rename(const QString& id, const QString& name);
    Q_INVOKABLE void erase(const QString& id);

signals:
    void changed();

private:
    void refresh();

    QPointer<Shell> m_shell;
    QList<Pick> m_all;
    // By id. Only those of one class, or of none, can be one person.
    QHash<QString, QString> m_classIds;
};

} // namespace croupier
