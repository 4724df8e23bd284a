#pragma once

#include "app/games/cities/debrief/what_if_lab.h"
#include "app/shell/shell.h"
#include "db/classes.h"

#include <QPointer>

namespace croupier::cities {

// A debrief as the host steers it: over which tables, against whom, with or without names, and what the
// displays show. It holds the games as they stood when it was opened.
class Debriefing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A lesson or a rehearsal provides it")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    // The whole class, then each table. Empty for a game on its own.
    Q_PROPERTY(QList<croupier::Pick> scopes READ scopes NOTIFY changed)
    // Nobody, then the other classes and this one's earlier games. Empty if there is none.
    Q_PROPERTY(QList<croupier::Pick> rivals READ rivals NOTIFY changed)
    Q_PROPERTY(bool hidesNames MEMBER m_hidesNames NOTIFY asked)
    // The keys of those that are chosen.
    Q_PROPERTY(int scope MEMBER m_scope NOTIFY asked)
    Q_PROPERTY(int rival MEMBER m_rival NOTIFY asked)
    Q_PROPERTY(QList<croupier::Section> sections MEMBER m_sections NOTIFY changed)
    Q_PROPERTY(QList<QString> ownQuestions MEMBER m_own NOTIFY changed)
    // For the teacher, by question.
    Q_PROPERTY(QList<QString> notes READ notes NOTIFY changed)
    // A game on paper cannot be played again.
    Q_PROPERTY(bool replayable MEMBER m_replayable NOTIFY changed)
    Q_PROPERTY(bool projected READ projected CONSTANT)

public:
    // QML owns it. `scope` is 0 for all the games, or else counts them from 1.
    Debriefing(Shell& shell, QString name, QList<Session> games, int scope,
               QList<QPointer<Sharing>> displays = {});

    [[nodiscard]] QString title() const;
    [[nodiscard]] QList<Pick> scopes() const;
    [[nodiscard]] QList<Pick> rivals() const;
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] bool projected() const;

    // On the displays of the tables that are shared.
    Q_INVOKABLE void project(const croupier::Section& section) const;
    Q_INVOKABLE void stopProjecting() const { project({}); }
    Q_INVOKABLE void printTo(const croupier::UserFile& file) const;
    // The shell's `failed` says why not.
    Q_INVOKABLE bool keepQuestion(const QString& text, bool kept);
    // Of the tables that are chosen.
    [[nodiscard]] Q_INVOKABLE croupier::cities::WhatIfLab* whatIf() const { return new WhatIfLab(inScope()); }

signals:
    void asked();
    void changed();

private:
    [[nodiscard]] QList<const Session*> inScope() const;
    void publish();

    Shell& m_shell;
    QString m_name;
    QList<Session> m_games;
    QList<QPointer<Sharing>> m_displays;
    QList<classes::Deal> m_rivals;
    QList<Section> m_sections;
    QStringList m_own;
    int m_scope;
    int m_rival = 0;
    bool m_hidesNames = false;
    bool m_replayable = true;
};

} // namespace croupier::cities
