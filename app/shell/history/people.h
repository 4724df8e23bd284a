#pragma once

#include "app/shell/shell.h"
#include "db/mentions.h"

namespace croupier {

// One person across all their games, and what can be done to their name.
class People : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY changed)
    // The detail of each says which game it is in.
    Q_PROPERTY(QList<croupier::Pick> mentions MEMBER m_shown NOTIFY changed)

public:
    using QObject::QObject;

    // Those who could be the same person: of their class, or like them of none.
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> allBut(const QString& id) const;
    [[nodiscard]] Q_INVOKABLE croupier::Grid career(const QString& id) const;
    // Whether somebody else is called that, so that renaming would merge the two.
    [[nodiscard]] Q_INVOKABLE bool taken(const QString& id, const QString& name) const;
    Q_INVOKABLE void rename(const QString& id, const QString& name);
    // Looks for the texts that hold their name. Those that are ticked when they are erased lose it.
    Q_INVOKABLE void findMentions(const QString& id);
    Q_INVOKABLE void toggleMention(int index);
    Q_INVOKABLE void erase(const QString& id);

signals:
    void changed();

private:
    Shell* m_shell = nullptr;
    QList<Mention> m_mentions;
    QList<Pick> m_shown;
};

} // namespace croupier
