#pragma once

#include "app/games/open/past/sheet_plays.h"
#include "app/shell/shell.h"

#include <QQmlParserStatus>

namespace croupier {

struct SheetColumn {
    VIEW_TYPE(SheetColumn, sheetColumn);
    // Its heading, or else its first cell.
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, reading);
    VIEW_FIELD(bool, used);
};

// A name of the sheet's that nobody here has.
struct SheetName {
    VIEW_TYPE(SheetName, sheetName);
    VIEW_FIELD(QString, written);
    // Empty for somebody new.
    VIEW_FIELD(QString, takenFor);
};

// A club's sheet of results, shown before any of it is kept.
class SheetImport : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    Q_PROPERTY(QVariant file MEMBER m_file NOTIFY given)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    // Those of a workbook that has several.
    Q_PROPERTY(QList<croupier::Pick> sheets READ sheets NOTIFY changed)
    Q_PROPERTY(QList<croupier::SheetColumn> columns READ columns NOTIFY changed)
    // What the sheet leaves unsaid, and the answers. The last two hold their choices, if it is to be asked.
    Q_PROPERTY(bool lacksGame READ lacksGame NOTIFY changed)
    Q_PROPERTY(QString game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(bool lacksDates READ lacksDates NOTIFY changed)
    Q_PROPERTY(QString day READ day WRITE setDay NOTIFY changed)
    Q_PROPERTY(QString doubtfulDate READ doubtfulDate NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> dateOrders READ dateOrders NOTIFY changed)
    // The games that only their scores decide. One whose lowest score wins is selected.
    Q_PROPERTY(QList<croupier::Pick> scoredGames READ scoredGames NOTIFY changed)
    Q_PROPERTY(QList<croupier::SheetName> newNames READ newNames NOTIFY changed)
    // The first few games as they would be kept, and those that would be left out.
    Q_PROPERTY(croupier::Grid preview READ preview NOTIFY changed)
    Q_PROPERTY(QString leftOut READ leftOut NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    // Why it cannot be imported yet; empty when it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    using QObject::QObject;
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] QString fileName() const;
    [[nodiscard]] QList<Pick> sheets() const;
    [[nodiscard]] QList<SheetColumn> columns() const;
    [[nodiscard]] bool lacksGame() const { return m_reading.lacksGame; }
    [[nodiscard]] QString game() const { return m_answers.game; }
    void setGame(const QString& name);
    [[nodiscard]] bool lacksDates() const { return m_reading.lacksDates; }
    [[nodiscard]] QString day() const { return m_answers.day.toString(Qt::ISODate); }
    void setDay(const QString& day);
    [[nodiscard]] QString doubtfulDate() const { return m_reading.doubtfulDate; }
    [[nodiscard]] QList<Pick> dateOrders() const;
    [[nodiscard]] QList<Pick> scoredGames() const;
    [[nodiscard]] QList<SheetName> newNames() const;
    [[nodiscard]] Grid preview() const;
    [[nodiscard]] QString leftOut() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString problem() const;

    Q_INVOKABLE void showSheet(int index);
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> readingsOf(int column) const;
    Q_INVOKABLE void readColumn(int column, int reading);
    Q_INVOKABLE void setDateOrder(int order);
    Q_INVOKABLE void setLowestWins(const QString& game, bool lowest);
    // The first is for somebody new.
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> peopleFor(const QString& written) const;
    Q_INVOKABLE void takeFor(const QString& written, const QString& name);
    // False if there is no other sheet of results to go on to.
    Q_INVOKABLE bool importIt();

signals:
    void given();
    void changed();

private:
    void read();

    QPointer<Shell> m_shell;
    QVariant m_file;
    QString m_failure;
    QStringList m_roster;
    QList<open::ClubSheet> m_sheets;
    qsizetype m_shown = 0;
    open::SheetAnswers m_answers;
    open::SheetReading m_reading;
};

} // namespace croupier
