#pragma once

#include "app/games/open/wording.h"
#include "app/shell/setup/new_game.h"
#include "app/shell/transfers/jobs.h"

#include <QPointer>

namespace croupier::open {

// A named set of options. Of its teams, only the number counts.
struct Template {
    QString name;
    Options options;
};

QList<Template> shippedTemplates();
// As far as they can be read.
Options optionsOf(const NewGame* newGame);
OwnFile keepTemplateFile(const QByteArray& bytes, Database& database);

// The templates of an open table that is being set up, and the options that no plain form can edit.
class Templates : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame READ newGame WRITE attach NOTIFY changed)
    // Those that ship, then the user's.
    Q_PROPERTY(QList<croupier::Pick> all READ all NOTIFY changed)
    // The name of the user's own that is chosen; otherwise empty.
    Q_PROPERTY(QString own READ own NOTIFY changed)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)
    // 0 for none.
    Q_PROPERTY(int teams MEMBER m_teams NOTIFY changed)
    // The detail of each player is their team.
    Q_PROPERTY(QList<croupier::Pick> members READ members NOTIFY changed)
    Q_PROPERTY(bool allowsTeams READ allowsTeams NOTIFY changed)
    // What the buttons that edit these say of them. Empty for a table that has no use for them.
    Q_PROPERTY(QString levels READ levels NOTIFY changed)
    Q_PROPERTY(QString sheet READ sheet NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] NewGame* newGame() const { return m_newGame; }
    void attach(NewGame* newGame);
    [[nodiscard]] QList<Pick> all() const;
    [[nodiscard]] QString own() const;
    [[nodiscard]] QString suggestedName() const;
    [[nodiscard]] QList<Pick> members() const;
    [[nodiscard]] bool allowsTeams() const;
    [[nodiscard]] QString levels() const;
    [[nodiscard]] QString sheet() const;

    Q_INVOKABLE void use(int index);
    Q_INVOKABLE void setTeams(int teams);
    Q_INVOKABLE void moveToNextTeam(int index);

    // Those that return false have said why, through the set-up's `refused`.
    Q_INVOKABLE bool saveAs(const QString& name);
    Q_INVOKABLE bool remove();
    [[nodiscard]] Q_INVOKABLE QString fileName() const;
    Q_INVOKABLE bool importFrom(const croupier::UserFile& file);
    Q_INVOKABLE void exportTo(const croupier::UserFile& file, croupier::Jobs* jobs) const;

signals:
    void changed();

private:
    [[nodiscard]] Options options() const { return optionsOf(m_newGame); }
    [[nodiscard]] Result<QJsonObject> asTemplate() const;
    [[nodiscard]] int teamOf(int index) const;
    void take(const Options& options);
    void follow();
    bool store(const std::function<QString(Database&)>& change);

    QPointer<NewGame> m_newGame;
    QList<Template> m_all;
    qsizetype m_shipped = 0;
    qsizetype m_chosen = -1;
    int m_teams = 0;
    // By name, for those who were moved out of their turn.
    QHash<QString, int> m_moved;
};

} // namespace croupier::open
