#pragma once

#include "app/gatherings/game_gathering.h"
#include "app/table/table.h"

namespace croupier {

class Gathering;

struct Attendee {
    VIEW_TYPE(Attendee, attendee);
    VIEW_FIELD(QString, personId);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, whereabouts);
    VIEW_FIELD(bool, here);
    // Their game is over.
    VIEW_FIELD(bool, done);
};

// Who is here today, across a gathering's tables.
class Attendance : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A gathering provides it")
    Q_PROPERTY(QList<croupier::Attendee> people READ people NOTIFY changed)

public:
    explicit Attendance(Gathering& gathering) : m_gathering(gathering) {}

    static qsizetype presentAt(const Table* table);
    [[nodiscard]] QList<Attendee> people() const;
    // One who has no place yet takes a duty that wants somebody, or else joins the smallest table.
    Q_INVOKABLE void toggle(const QString& personId);

signals:
    void changed();

private:
    Gathering& m_gathering;
};

// Those whom the table's preferences name for it.
QStringList holdersOf(const Header& header, const QString& dutyKey);

} // namespace croupier
