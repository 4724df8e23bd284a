#pragma once

#include "app/shell/shell.h"

namespace croupier {

struct VersionCard {
    VIEW_TYPE(VersionCard, versionCard);
    VIEW_FIELD(QString, versionId);
    VIEW_FIELD(bool, counts);
    // Its verdict, or how far it has got.
    VIEW_FIELD(QString, heading);
    // What the rules read differently from the start, if anything.
    VIEW_FIELD(QString, setup);
    // A line for each player, and for each of the first entries that only this version has.
    VIEW_FIELD(QString, standings);
    VIEW_FIELD(QString, entries);
};

// The copies of one game that went different ways, and the choice between them.
class GameVersions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY given)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)
    // Nobody has chosen yet.
    Q_PROPERTY(bool disputed MEMBER m_disputed NOTIFY changed)

public:
    explicit GameVersions(QObject* parent = nullptr);

    // The one that counts comes first.
    [[nodiscard]] Q_INVOKABLE QList<croupier::VersionCard> cards() const;
    Q_INVOKABLE bool keep(const QString& versionId);
    Q_INVOKABLE bool setApart(const QString& versionId);

signals:
    void given();
    void changed();

private:
    bool decide(void (*decision)(GameStore&, const QString&), const QString& versionId);

    Shell* m_shell = nullptr;
    QString m_gameId;
    int m_count = 1;
    bool m_disputed = false;
};

} // namespace croupier
