#pragma once

#include "app/gatherings/game_gathering.h"
#include "app/shell/shell.h"

namespace croupier {

struct DealtGuest {
    VIEW_TYPE(DealtGuest, dealtGuest);
    VIEW_FIELD(QString, personId);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(bool, absent);
    // The keys of their table and their post.
    VIEW_FIELD(int, table);
    VIEW_FIELD(int, post);
    VIEW_FIELD(QString, colour);
    VIEW_FIELD(QString, caption);
    VIEW_FIELD(QString, postName);
};

struct DealtGroup {
    VIEW_TYPE(DealtGroup, dealtGroup);
    VIEW_FIELD(QString, heading);
    VIEW_FIELD(QList<croupier::DealtGuest>, members);
};

struct DealtTable {
    VIEW_TYPE(DealtTable, dealtTable);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QList<croupier::DealtGroup>, groups);
    VIEW_FIELD(QString, remark);
};

// Deals a class into tables, with the options of a set-up. Every change is stored at once.
class Dealer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame READ newGame WRITE attach NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    // In order of name.
    Q_PROPERTY(QList<croupier::DealtGuest> guests READ guests NOTIFY changed)
    Q_PROPERTY(QList<croupier::DealtTable> tables READ tables NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> posts READ posts NOTIFY changed)
    // Changing either deals again.
    Q_PROPERTY(QString way READ way WRITE setWay NOTIFY changed)
    Q_PROPERTY(int tableCount READ tableCount WRITE deal NOTIFY changed)
    Q_PROPERTY(int mostTables READ mostTables NOTIFY changed)
    // Whoever was last taken off the list, and can be put back.
    Q_PROPERTY(QString removed READ removed NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    // Why the tables cannot be made; empty when they can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] QString className() const { return m_plan.schoolClass.name; }
    [[nodiscard]] QList<DealtGuest> guests() const;
    [[nodiscard]] QList<DealtTable> tables() const;
    [[nodiscard]] QList<Pick> posts() const;
    [[nodiscard]] QString way() const { return m_plan.way; }
    void setWay(const QString& way);
    [[nodiscard]] int tableCount() const { return static_cast<int>(m_plan.tables.size()); }
    [[nodiscard]] int mostTables() const { return std::max(1, present() / 4); }
    [[nodiscard]] QString removed() const { return m_removed.name; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString problem() const;
    [[nodiscard]] Result<QList<Header>, QString> headers() const;

    [[nodiscard]] Q_INVOKABLE QList<QString> names() const;
    Q_INVOKABLE void deal(int tables);
    // Nobody else moves.
    Q_INVOKABLE void toggleAbsent(const QString& personId);
    Q_INVOKABLE void move(const QString& personId, int table, int post);

    // Those that return false have said why, through the set-up's `refused`.
    Q_INVOKABLE bool renameClass(const QString& name);
    Q_INVOKABLE bool renameTable(int table, const QString& name);
    Q_INVOKABLE bool add(const QList<QString>& newcomers);
    Q_INVOKABLE void remove(const QString& personId);
    Q_INVOKABLE void putBack();
    Q_INVOKABLE bool deleteClass();
    Q_INVOKABLE void makeTables(croupier::Shell* shell);

signals:
    void changed();

private:
    [[nodiscard]] int present() const;
    [[nodiscard]] QString draftName() const { return "deal " + m_plan.schoolClass.id; }
    void agree(const QJsonObject& options, bool chosen);
    bool resume(const QJsonObject& draft);
    bool store(const Objection& objection, const std::function<void(Database&)>& work);
    void followTheList();
    void publish();

    QPointer<NewGame> m_newGame;
    Plan m_plan;
    Guest m_removed;
    bool m_made = false;
};

} // namespace croupier
