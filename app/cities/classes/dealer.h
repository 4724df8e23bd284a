#pragma once

#include "app/cities/classes/plan.h"
#include "app/cities/classes/rehearsal.h"

namespace croupier::cities {

struct DealtPupil {
    VIEW_TYPE(DealtPupil, dealtPupil);
    VIEW_FIELD(QString, pupilId);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(bool, absent);
    // The keys of their table and their post.
    VIEW_FIELD(int, table);
    VIEW_FIELD(int, post);
    // Empty for a banker, who has a `duty` instead.
    VIEW_FIELD(QString, colour);
    VIEW_FIELD(QString, duty);
    VIEW_FIELD(QString, postName);
};

struct DealtTable {
    VIEW_TYPE(DealtTable, dealtTable);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QList<croupier::cities::DealtPupil>, cityA);
    VIEW_FIELD(QList<croupier::cities::DealtPupil>, cityB);
    VIEW_FIELD(QList<croupier::cities::DealtPupil>, bankers);
    // How it departs from the printed rules.
    VIEW_FIELD(QString, remark);
};

// Deals a class into tables, with the options of a set-up. Changes to the class's list are stored at once.
class Dealer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame READ newGame WRITE attach NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    // In order of name.
    Q_PROPERTY(QList<croupier::cities::DealtPupil> pupils READ pupils NOTIFY changed)
    Q_PROPERTY(QList<croupier::cities::DealtTable> tables READ tables NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> posts READ posts NOTIFY changed)
    Q_PROPERTY(bool inPairs READ inPairs WRITE setInPairs NOTIFY changed)
    // The citizens of the largest table.
    Q_PROPERTY(int mostCitizens READ mostCitizens NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    // Why the tables cannot be made; empty when they can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] QString className() const { return m_plan.schoolClass.name; }
    [[nodiscard]] QList<DealtPupil> pupils() const;
    [[nodiscard]] QList<DealtTable> tables() const;
    static QList<Pick> posts();
    [[nodiscard]] bool inPairs() const { return m_inPairs; }
    void setInPairs(bool inPairs);
    [[nodiscard]] int mostCitizens() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString problem() const;

    [[nodiscard]] Q_INVOKABLE QList<QString> pupilNames() const;
    Q_INVOKABLE void dealAgain();
    // The class is dealt again, unless somebody has been moved by hand.
    Q_INVOKABLE void toggleAbsent(const QString& pupilId);
    Q_INVOKABLE void move(const QString& pupilId, int table, int post);

    // Those that return false have said why, through the set-up's `refused`.
    Q_INVOKABLE bool renameClass(const QString& name);
    Q_INVOKABLE bool renameTable(int table, const QString& name);
    Q_INVOKABLE bool addPupils(const QList<QString>& names);
    Q_INVOKABLE void removePupil(const QString& pupilId);
    Q_INVOKABLE bool deleteClass();
    Q_INVOKABLE void makeTables(croupier::Shell* shell);
    // Null if the tables cannot be made.
    [[nodiscard]] Q_INVOKABLE croupier::cities::Rehearsal* rehearse(croupier::Shell* shell) const;

signals:
    void changed();

private:
    [[nodiscard]] Result<QList<Header>, QString> headers() const;
    [[nodiscard]] Place freePlace() const;
    bool store(const Objection& objection, const std::function<void(Database&)>& work);
    void followTheList();
    void rearrange();

    QPointer<NewGame> m_newGame;
    Plan m_plan;
    bool m_inPairs = false;
    bool m_movedByHand = false;
};

} // namespace croupier::cities
