#pragma once

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/debriefing.h"
#include "app/games/cities/guided_view.h"
#include "core/cities/simulated_table.h"

namespace croupier::cities {

// A class's tables, played by simulated pupils for as long as a lesson would last. Nothing of it is stored.
class Rehearsal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A set-up provides it")
    Q_PROPERTY(QList<croupier::TableCard> cards READ cards NOTIFY changed)
    // The index of the table whose boards are shown, and what its last step did.
    Q_PROPERTY(int watched MEMBER m_watched NOTIFY changed)
    Q_PROPERTY(croupier::cities::GuidedView board READ board NOTIFY changed)
    Q_PROPERTY(QString latest READ latest NOTIFY changed)
    Q_PROPERTY(bool finished READ over NOTIFY changed)

public:
    // QML owns it. Each of the plan's tables can start with those options.
    Rehearsal(Shell& shell, const Plan& plan, QJsonObject options);

    [[nodiscard]] QList<TableCard> cards() const;
    [[nodiscard]] GuidedView board() const;
    [[nodiscard]] QString latest() const;
    [[nodiscard]] bool over() const;

    // At every table.
    Q_INVOKABLE void step();
    Q_INVOKABLE void playToTheEnd();
    [[nodiscard]] Q_INVOKABLE croupier::cities::Debriefing* debrief() const;

signals:
    void changed();

private:
    void advance();

    Shell& m_shell;
    // Each table writes in its own.
    std::deque<Session> m_games;
    std::vector<SimulatedTable> m_tables;
    // By table: how many entries it had before its last step.
    QList<int> m_before;
    int m_watched = 0;
};

// Of a class of numbered pupils, for a teacher who has no list yet.
Plan madeUpPlan();

} // namespace croupier::cities
