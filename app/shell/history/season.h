#pragma once

#include "app/shell/shell.h"
#include "db/season.h"

#include <QPointer>

namespace croupier {

// One person in the season's table.
struct SeasonLine {
    VIEW_TYPE(SeasonLine, seasonLine);
    // Its value is their id, and its detail their class and their shared wins.
    VIEW_FIELD(croupier::Pick, player);
    VIEW_FIELD(bool, erased);
    // 0 for somebody who has finished no game.
    VIEW_FIELD(int, rank);
    // One for each of the season's columns.
    VIEW_FIELD(QList<QString>, figures);
    // How much of each of their last games they won: 0, 1 for a share, or 2.
    VIEW_FIELD(QList<int>, form);
    // All of it, for a screen reader.
    VIEW_FIELD(QString, spoken);
};

// What a person's page shows of the season.
struct SeasonStory {
    VIEW_TYPE(SeasonStory, seasonStory);
    VIEW_FIELD(croupier::Chart, wins);
    VIEW_FIELD(croupier::Grid, headToHead);
};

// Everybody, ranked by their finished games of one period, at one game or at all.
class Season : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell READ shell WRITE attach NOTIFY changed)
    // Each holds the value of one of its choices.
    Q_PROPERTY(QString game MEMBER m_game NOTIFY asked)
    Q_PROPERTY(QString period MEMBER m_period NOTIFY asked)
    // The column that ranks.
    Q_PROPERTY(int order MEMBER m_order NOTIFY asked)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QString periodName READ periodName NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int games READ games NOTIFY changed)
    // The detail of each is its full name.
    Q_PROPERTY(QList<croupier::Pick> columns READ columns CONSTANT)
    Q_PROPERTY(QList<croupier::SeasonLine> lines MEMBER m_lines NOTIFY changed)

public:
    explicit Season(QObject* parent = nullptr);

    [[nodiscard]] Shell* shell() const { return m_shell; }
    void attach(Shell* shell);
    [[nodiscard]] QString gameName() const;
    [[nodiscard]] QString periodName() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] int games() const { return m_table.games; }
    static QList<Pick> columns();

    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> gameChoices() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> periodChoices() const;
    // The first and last days of the period, or of this month for all time: "2026-09-01".
    [[nodiscard]] Q_INVOKABLE QStringList days() const;
    Q_INVOKABLE void setDays(const QString& first, const QString& last);
    [[nodiscard]] Q_INVOKABLE croupier::SeasonStory storyOf(const QString& playerId) const;

    [[nodiscard]] Q_INVOKABLE QString fileName(const QString& suffix) const;
    Q_INVOKABLE void exportCsv(const croupier::UserFile& file) const;
    Q_INVOKABLE void exportPdf(const croupier::UserFile& file) const;

signals:
    void asked();
    void changed();

private:
    void refresh();

    QPointer<Shell> m_shell;
    QString m_game;
    QString m_period;
    int m_order = static_cast<int>(season::Order::Won);
    season::Table m_table;
    QList<SeasonLine> m_lines;
};

} // namespace croupier
