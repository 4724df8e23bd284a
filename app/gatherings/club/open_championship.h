#pragma once

#include "app/shell/shell.h"
#include "core/season/championship.h"

#include <QQmlParserStatus>

namespace croupier {

struct ContenderLine {
    VIEW_TYPE(ContenderLine, contenderLine);
    // 0 for somebody who has played too few games.
    VIEW_FIELD(int, rank);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(QString, total);
    VIEW_FIELD(int, games);
};

// One of the games behind a total.
struct AwardLine {
    VIEW_TYPE(AwardLine, awardLine);
    VIEW_FIELD(QString, gameId);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(QString, points);
    VIEW_FIELD(bool, counts);
};

struct ScaleLine {
    VIEW_TYPE(ScaleLine, scaleLine);
    // 0 for any table.
    VIEW_FIELD(int, players);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, text);
    // By place, with room for one more. None where the points go by the players beaten.
    VIEW_FIELD(QList<double>, points);
};

// A championship's table and its rules. Every change is stored at once.
class OpenChampionship : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    // Without one, it is a new one, which is stored at its first change or by `keep`.
    Q_PROPERTY(QString championshipId MEMBER m_id NOTIFY given)

    Q_PROPERTY(QString name READ name NOTIFY changed)
    // As in "2026-09-01".
    Q_PROPERTY(QString firstDay READ firstDay NOTIFY changed)
    Q_PROPERTY(QString lastDay READ lastDay NOTIFY changed)
    // Those that count. Without any, all do.
    Q_PROPERTY(QList<croupier::Pick> games READ games NOTIFY changed)
    Q_PROPERTY(QList<croupier::ScaleLine> scales READ scales NOTIFY changed)
    Q_PROPERTY(bool tiesShare READ tiesShare WRITE setTiesShare NOTIFY changed)
    Q_PROPERTY(int best READ best WRITE setBest NOTIFY changed)
    Q_PROPERTY(int fewest READ fewest WRITE setFewest NOTIFY changed)
    Q_PROPERTY(QString scope READ scope NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QList<croupier::ContenderLine> lines READ lines NOTIFY changed)

public:
    using QObject::QObject;
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] QString name() const { return m_rules.name; }
    [[nodiscard]] QString firstDay() const { return m_rules.period.section(u'/', 0, 0); }
    [[nodiscard]] QString lastDay() const { return m_rules.period.section(u'/', 1); }
    [[nodiscard]] QList<Pick> games() const;
    [[nodiscard]] QList<ScaleLine> scales() const;
    [[nodiscard]] bool tiesShare() const { return m_rules.tiesShare; }
    void setTiesShare(bool shared);
    [[nodiscard]] int best() const { return m_rules.best; }
    void setBest(int results);
    [[nodiscard]] int fewest() const { return m_rules.fewest; }
    void setFewest(int games);
    [[nodiscard]] QString scope() const;
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QList<ContenderLine> lines() const;

    // Newest first.
    [[nodiscard]] Q_INVOKABLE croupier::AwardLine award(int line, int index) const;
    [[nodiscard]] Q_INVOKABLE static QString placeName(int place);

    // Returns its id; empty if it could not be stored.
    Q_INVOKABLE QString keep();
    // False if it has said why not, through the shell's `failed`.
    Q_INVOKABLE bool rename(const QString& name);
    // Whichever was moved takes the other along.
    Q_INVOKABLE void setDays(const QString& first, const QString& last);
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> gameChoices() const;
    Q_INVOKABLE void addGame(const QString& name);
    Q_INVOKABLE void removeGame(int index);
    // Gives tables of that size a scale of their own, or takes it away.
    Q_INVOKABLE void setScaled(int players, bool scaled);
    Q_INVOKABLE void setPoints(int players, int place, double points);
    Q_INVOKABLE void remove();

    [[nodiscard]] Q_INVOKABLE QString fileName(const QString& suffix) const;
    Q_INVOKABLE void exportCsv(const croupier::UserFile& file) const;
    Q_INVOKABLE void exportPdf(const croupier::UserFile& file) const;

signals:
    void given();
    void changed();

private:
    void change(const std::function<void(season::Championship&)>& edit);
    void refresh();

    QPointer<Shell> m_shell;
    QString m_id;
    season::Championship m_rules;
    QList<season::Contender> m_standings;
};

} // namespace croupier
