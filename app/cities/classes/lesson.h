#pragma once

#include "app/cities/classes/table_card.h"
#include "app/cities/debrief/debriefing.h"

#include <QQmlParserStatus>

namespace croupier::cities {

// The tables that share a bell: a class's, or a game on its own. It holds them open.
class Lesson : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    // It is given the shell, and either a class or one of its tables.
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    Q_PROPERTY(QString classId MEMBER m_classId NOTIFY given)
    Q_PROPERTY(croupier::Table* table MEMBER m_own NOTIFY given)

    Q_PROPERTY(bool inClass READ inClass NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    Q_PROPERTY(QList<croupier::cities::TableCard> cards READ cards NOTIFY changed)
    Q_PROPERTY(bool begun READ begun NOTIFY changed)
    Q_PROPERTY(bool finished READ over NOTIFY changed)
    // How many tables are not finished; and the ids of those of them at which nothing was played.
    Q_PROPERTY(int unfinished READ unfinished NOTIFY played)
    Q_PROPERTY(QStringList unplayed READ unplayed NOTIFY played)
    Q_PROPERTY(bool stopped READ stopped NOTIFY changed)
    Q_PROPERTY(QString reminder READ reminder NOTIFY changed)
    Q_PROPERTY(bool needsBell READ needsBell NOTIFY changed)
    Q_PROPERTY(bool timeIsUp READ timeIsUp NOTIFY changed)
    // Of the table that keeps the time; and when its bell rings, as "10:50".
    Q_PROPERTY(croupier::TableClocks* clocks READ clocks NOTIFY changed)
    Q_PROPERTY(QString bell READ bell NOTIFY changed)
    // The bell that `playOn` would set, and what that leaves time for.
    Q_PROPERTY(QString nextBell READ nextBell NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)
    // The value of each is their id. One who is at a table is selected; once its game is over, their key is
    // negative.
    Q_PROPERTY(QList<croupier::Pick> attendance READ attendance NOTIFY played)
    Q_PROPERTY(bool canShare READ canShare CONSTANT)
    Q_PROPERTY(bool shared READ shared NOTIFY changed)
    // The detail of each says how many of its seats are taken.
    Q_PROPERTY(QList<croupier::Pick> sharedTables READ sharedTables NOTIFY changed)
    // It stands for all, since they share one network. Null if none is shared.
    Q_PROPERTY(croupier::Sharing* firstShared READ firstShared NOTIFY changed)

public:
    using QObject::QObject;
    Q_DISABLE_COPY_MOVE(Lesson)
    ~Lesson() override;
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] bool inClass() const { return !m_class.id.isEmpty(); }
    [[nodiscard]] QString className() const { return m_class.name; }
    [[nodiscard]] QList<TableCard> cards() const;
    [[nodiscard]] bool begun() const;
    [[nodiscard]] bool over() const { return playing().isEmpty(); }
    [[nodiscard]] int unfinished() const { return static_cast<int>(playing().size()); }
    [[nodiscard]] QStringList unplayed() const;
    [[nodiscard]] bool stopped() const;
    [[nodiscard]] QString reminder() const;
    [[nodiscard]] bool needsBell() const;
    [[nodiscard]] bool timeIsUp() const;
    [[nodiscard]] TableClocks* clocks() const;
    [[nodiscard]] QString bell() const;
    [[nodiscard]] QString nextBell() const { return m_nextBell.toString("HH:mm"); }
    [[nodiscard]] QString pace() const;
    [[nodiscard]] QList<Pick> attendance() const;
    static bool canShare() { return Sharing::available(); }
    [[nodiscard]] bool shared() const;
    [[nodiscard]] QList<Pick> sharedTables() const;
    [[nodiscard]] Sharing* firstShared() const;

    // Each of these is for every table. The shell's `failed` says what goes wrong.
    // Forgets a time that was moved and never set.
    Q_INVOKABLE void suggestBell();
    Q_INVOKABLE void moveBell(int minutes);
    Q_INVOKABLE void playOn();
    Q_INVOKABLE bool stop(const QString& reminder);
    Q_INVOKABLE void end();
    // The unplayed tables go to the bin instead. False if that leaves none, or takes the one that was given.
    Q_INVOKABLE bool endOrDiscard();
    Q_INVOKABLE bool share();
    Q_INVOKABLE void stopSharing() const;
    Q_INVOKABLE void printCodes(const croupier::UserFile& file) const;

    [[nodiscard]] Q_INVOKABLE croupier::Sharing* sharingAt(int index) const {
        return OpenTables::sharingOf(m_tables[index]);
    }
    // One who has no place yet takes a bank that has no banker, or else joins the smallest table.
    Q_INVOKABLE void toggleAttendance(const QString& pupilId);
    Q_INVOKABLE bool renameClass(const QString& typed);
    Q_INVOKABLE void deleteClass();
    // It starts with the table that was given, if one was.
    [[nodiscard]] Q_INVOKABLE croupier::cities::Debriefing* debrief() const;

signals:
    void given();
    void changed();
    // Less often than `changed`, which follows the clock.
    void played();

private:
    void holdTables();
    void leave(const QList<Table*>& tables);
    void refresh();
    // Those that are not finished.
    [[nodiscard]] QList<Table*> playing() const;
    // One whose clock is set for today.
    [[nodiscard]] Table* timekeeper() const;
    [[nodiscard]] std::optional<Clock> clockOf(const Table* table) const;

    QPointer<Shell> m_shell;
    QString m_classId;
    Table* m_own = nullptr;
    classes::SchoolClass m_class;
    QList<Participant> m_pupils;
    QList<Table*> m_tables;
    QDateTime m_nextBell;
    std::optional<qint64> m_bellSeen;
};

} // namespace croupier::cities
