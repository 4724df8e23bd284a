#pragma once

#include "app/gatherings/attendance.h"
#include "app/gatherings/codes.h"
#include "app/gatherings/shared_bell.h"
#include "app/gatherings/table_group.h"

namespace croupier {

// The tables that a class was dealt into, or a game on its own, under one bell.
class Gathering : public croupier::TableGroup {
    Q_OBJECT
    QML_ELEMENT
    // It is given the shell, and either a class or one of its tables.
    Q_PROPERTY(QString classId MEMBER m_classId NOTIFY given)
    Q_PROPERTY(croupier::Table* table MEMBER m_own NOTIFY given)

    Q_PROPERTY(croupier::SharedBell* bell READ bell CONSTANT)
    Q_PROPERTY(croupier::Attendance* attendance READ attendance CONSTANT)
    Q_PROPERTY(croupier::Codes* codes READ codes CONSTANT)
    Q_PROPERTY(bool inClass READ inClass NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    Q_PROPERTY(QList<croupier::TableCard> cards READ cards NOTIFY changed)

public:
    using TableGroup::TableGroup;

    void componentComplete() override;

    // The one that was given, if one was.
    [[nodiscard]] Table* own() const { return m_own; }
    [[nodiscard]] const QList<Participant>& people() const { return m_people; }

    SharedBell* bell() { return &m_bell; }
    Attendance* attendance() { return &m_attendance; }
    Codes* codes() { return &m_codes; }
    [[nodiscard]] bool inClass() const { return !m_class.id.isEmpty(); }
    [[nodiscard]] QString className() const { return m_class.name; }
    [[nodiscard]] QList<TableCard> cards() const;

    // The shell's `failed` says what goes wrong.
    Q_INVOKABLE bool renameClass(const QString& typed);
    Q_INVOKABLE void deleteClass();
    // Its games stay, under labels.
    Q_INVOKABLE void eraseNames();
    // The table that was given starts another game. While others play on, it does so among them, as it sits.
    Q_INVOKABLE void playAgain();

private:
    void holdTables() override;

    QString m_classId;
    QPointer<Table> m_own;
    classes::SchoolClass m_class;
    QList<Participant> m_people;
    SharedBell m_bell{*this};
    Attendance m_attendance{*this};
    Codes m_codes{*this};
};

} // namespace croupier
