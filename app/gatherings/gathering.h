#pragma once

#include "app/gatherings/attendance.h"
#include "app/gatherings/codes.h"
#include "app/gatherings/shared_bell.h"
#include "app/shell/shell.h"

#include <QQmlParserStatus>

namespace croupier {

// The tables that were dealt together, or a game on its own. It holds them open.
class Gathering : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    // It is given the shell, and either a class or one of its tables.
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    Q_PROPERTY(QString classId MEMBER m_classId NOTIFY given)
    Q_PROPERTY(croupier::Table* table MEMBER m_own NOTIFY given)

    Q_PROPERTY(croupier::SharedBell* bell READ bell CONSTANT)
    Q_PROPERTY(croupier::Attendance* attendance READ attendance CONSTANT)
    Q_PROPERTY(croupier::Codes* codes READ codes CONSTANT)
    Q_PROPERTY(bool inClass READ inClass NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    Q_PROPERTY(QList<croupier::TableCard> cards READ cards NOTIFY changed)
    Q_PROPERTY(bool finished READ over NOTIFY changed)
    // How many tables are not finished; and the ids of those of them at which nothing was played.
    Q_PROPERTY(int unfinished READ unfinished NOTIFY played)
    Q_PROPERTY(QStringList unplayed READ unplayed NOTIFY played)

public:
    using QObject::QObject;
    Q_DISABLE_COPY_MOVE(Gathering)
    ~Gathering() override;
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] Shell& shell() const { return *m_shell; }
    [[nodiscard]] const QList<Table*>& tables() const { return m_tables; }
    // Those that are not finished.
    [[nodiscard]] QList<Table*> playing() const;
    // The one that was given, if one was.
    [[nodiscard]] Table* own() const { return m_own; }
    [[nodiscard]] const QList<Participant>& people() const { return m_people; }

    SharedBell* bell() { return &m_bell; }
    Attendance* attendance() { return &m_attendance; }
    Codes* codes() { return &m_codes; }
    [[nodiscard]] bool inClass() const { return !m_class.id.isEmpty(); }
    [[nodiscard]] QString className() const { return m_class.name; }
    [[nodiscard]] QList<TableCard> cards() const;
    [[nodiscard]] bool over() const { return playing().isEmpty(); }
    [[nodiscard]] int unfinished() const { return static_cast<int>(playing().size()); }
    [[nodiscard]] QStringList unplayed() const;

    [[nodiscard]] Q_INVOKABLE croupier::Table* tableAt(int index) const { return m_tables.value(index); }
    // Each of these is for every table. The shell's `failed` says what goes wrong.
    Q_INVOKABLE void end() const;
    // The unplayed tables go to the bin instead. False if that leaves none, or takes the one that was given.
    Q_INVOKABLE bool endOrDiscard();
    Q_INVOKABLE bool renameClass(const QString& typed);
    Q_INVOKABLE void deleteClass();
    // Its games stay, under labels.
    Q_INVOKABLE void eraseNames();
    // The table that was given starts another game. While others play on, it does so among them, as it sits.
    Q_INVOKABLE void playAgain();

signals:
    void given();
    void changed();
    // Less often than `changed`, which follows the clock.
    void played();

private:
    void holdTables();
    void leave(const QList<Table*>& tables);

    QPointer<Shell> m_shell;
    QString m_classId;
    Table* m_own = nullptr;
    classes::SchoolClass m_class;
    QList<Participant> m_people;
    QList<Table*> m_tables;
    SharedBell m_bell{*this};
    Attendance m_attendance{*this};
    Codes m_codes{*this};
};

} // namespace croupier
