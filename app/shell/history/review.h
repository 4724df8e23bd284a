#pragma once

#include "app/shell/shell.h"

#include <QPointer>

namespace croupier {

// A stored game being looked back on: a timeline over its read-only table, and the ways to take it elsewhere.
class Review : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY changed)
    Q_PROPERTY(croupier::Table* table READ table WRITE attach NOTIFY changed)
    // From 0, the opening, to `steps`, the game as it stands. Each step is a line of the log.
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY moved)
    Q_PROPERTY(int steps READ steps NOTIFY moved)
    // The number and the sentence of the step's line.
    Q_PROPERTY(int line READ line NOTIFY moved)
    Q_PROPERTY(QString sentence READ sentence NOTIFY moved)
    Q_PROPERTY(bool showsCorrections READ showsCorrections WRITE setShowsCorrections NOTIFY moved)
    // The detail of each is its suffix, and its value the name of its file.
    Q_PROPERTY(QList<croupier::Pick> formats READ formats NOTIFY changed)
    Q_PROPERTY(bool comparable READ comparable NOTIFY changed)
    Q_PROPERTY(bool shareable READ shareable NOTIFY changed)
    // Empty until the game is over.
    Q_PROPERTY(QString bgStatsLink READ bgStatsLink NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Table* table() const { return m_table; }
    void attach(Table* table);
    [[nodiscard]] int step() const { return m_step; }
    void setStep(int step);
    [[nodiscard]] int steps() const { return static_cast<int>(lines().size()); }
    [[nodiscard]] int line() const { return lines().value(m_step - 1); }
    [[nodiscard]] QString sentence() const;
    [[nodiscard]] bool showsCorrections() const { return m_table && m_table->log()->showsCorrections(); }
    void setShowsCorrections(bool shown);
    [[nodiscard]] QList<Pick> formats() const;
    [[nodiscard]] bool comparable() const;
    [[nodiscard]] bool shareable() const { return m_shell && m_shell->platform()->hasShareSheet(); }
    [[nodiscard]] QString bgStatsLink() const;

    // To that line, or the nearest one before it.
    Q_INVOKABLE void goTo(int line);
    // Opens a copy of the game as it stood at this step.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void exportTo(int format, const croupier::UserFile& file);
    Q_INVOKABLE void share(int format);
    [[nodiscard]] Q_INVOKABLE QList<croupier::Section> compareWith(const QString& id) const;

signals:
    void changed();
    void moved();

private:
    [[nodiscard]] QList<int> lines() const { return m_table ? m_table->log()->numbers() : QList<int>(); }
    [[nodiscard]] int moment() const;

    Shell* m_shell = nullptr;
    QPointer<Table> m_table;
    int m_step = 0;
};

} // namespace croupier
