#pragma once

#include "app/games/cities/debrief/sections.h"
#include "app/shell/work/slices.h"
#include "core/cities/what_if.h"

namespace croupier::cities {

// A figure of the rules that a slider sets.
struct Dial {
    VIEW_TYPE(Dial, dial);
    VIEW_FIELD(QString, label);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(int, value);
    VIEW_FIELD(int, least);
    VIEW_FIELD(int, most);
    VIEW_FIELD(int, step);
    // It is not what it was in the game.
    VIEW_FIELD(bool, turned);
};

// Some games played again under other rules, beside what happened and beside what luck alone would do.
class WhatIfLab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A debrief provides it")
    // Why nothing can be played again; empty if something can.
    Q_PROPERTY(QString problem READ problem CONSTANT)
    Q_PROPERTY(bool mayPlayOn READ mayPlayOn CONSTANT)
    Q_PROPERTY(QList<croupier::cities::Dial> dials READ dials NOTIFY asked)
    Q_PROPERTY(bool swapped READ swapped WRITE setSwapped NOTIFY asked)
    Q_PROPERTY(bool playsOn READ playsOn WRITE setPlaysOn NOTIFY asked)
    Q_PROPERTY(bool untouched READ untouched NOTIFY asked)
    Q_PROPERTY(QList<croupier::Section> sections MEMBER m_sections NOTIFY changed)

public:
    // QML owns it. It keeps copies of the games.
    explicit WhatIfLab(const QList<const Session*>& games);

    [[nodiscard]] QString problem() const;
    [[nodiscard]] bool mayPlayOn() const;
    [[nodiscard]] QList<Dial> dials() const;
    [[nodiscard]] bool swapped() const { return m_supposition.swapped; }
    void setSwapped(bool swapped);
    [[nodiscard]] bool playsOn() const { return m_supposition.moreLaps > 0; }
    void setPlaysOn(bool playsOn);
    [[nodiscard]] bool untouched() const { return m_supposition == Supposition(); }

    Q_INVOKABLE void turn(int dial, int value);
    Q_INVOKABLE void reset();

signals:
    void asked();
    void changed();

private:
    void suppose();
    void publish();
    [[nodiscard]] QStringList remarks() const;

    QList<Session> m_games;
    int m_onPaper = 0;
    QStringList m_votes;
    Totals m_real;
    Supposition m_supposition;
    QList<Session> m_again;
    Luck m_luck;
    Slices m_slices;
    QList<Section> m_sections;
};

} // namespace croupier::cities
