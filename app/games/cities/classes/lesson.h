#pragma once

#include "app/games/cities/debrief/debriefing.h"
#include "app/gatherings/gathering.h"

namespace croupier::cities {

// One page of the introduction.
struct Lecture {
    VIEW_TYPE(Lecture, lecture);
    VIEW_FIELD(QString, drawing);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, text);
};

// Five minutes' worth, with that game's figures.
QList<Lecture> introductionTo(const State& opening);

// One answer to the class's vote, and the hands that were raised for it. Negative before they are counted.
struct Answer {
    VIEW_TYPE(Answer, answer);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(int, before);
    VIEW_FIELD(int, after);
};

// What a teacher does round a gathering's games: introduces them, takes the class's vote, and debriefs.
class Lesson : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Gathering* gathering READ gathering WRITE attach NOTIFY changed)
    Q_PROPERTY(bool oneScreen READ oneScreen NOTIFY changed)
    // The tables that are not guided, and so may be played on paper.
    Q_PROPERTY(QList<croupier::Pick> paperTables READ paperTables NOTIFY changed)
    Q_PROPERTY(QList<croupier::cities::Answer> answers READ answers NOTIFY changed)
    Q_PROPERTY(croupier::Chart votes READ votes NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Gathering* gathering() const { return m_gathering; }
    void attach(Gathering* gathering);
    [[nodiscard]] bool oneScreen() const;
    [[nodiscard]] QList<Pick> paperTables() const;
    [[nodiscard]] QList<Answer> answers() const;
    [[nodiscard]] Chart votes() const;

    [[nodiscard]] Q_INVOKABLE QList<croupier::cities::Lecture> introduction() const;
    Q_INVOKABLE void count(bool after, int answer, int hands);
    Q_INVOKABLE void printPack(const croupier::UserFile& file) const;
    // It starts with the table that the gathering was given, if there is one.
    [[nodiscard]] Q_INVOKABLE croupier::cities::Debriefing* debrief() const;

signals:
    void changed();

private:
    [[nodiscard]] QList<Table*> tables() const {
        return m_gathering ? m_gathering->tables() : QList<Table*>();
    }
    [[nodiscard]] QList<Session> games() const;
    // The first table keeps them.
    [[nodiscard]] QStringList hands(bool after) const;

    QPointer<Gathering> m_gathering;
};

} // namespace croupier::cities
