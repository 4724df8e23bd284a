#include "app/gatherings/attendance.h"

#include "app/gatherings/gathering.h"
#include "app/ground/wording/formats.h"

namespace croupier {
namespace {

struct Chair {
    Table* table = nullptr;
    Seat seat{};
    bool taken = false;
};

// Somebody who changed tables has left the first, and one who plays again has finished the first.
Chair chairOf(const Participant& person, const QList<Table*>& tables) {
    Chair found;
    for (Table* table : tables) {
        const Session& session = table->session();
        const QList<Participant> seated = participants(session.header(), session.position().latecomers());
        for (qsizetype index = 0; index < seated.size(); ++index) {
            if (seated[index].id != person.id)
                continue;
            const bool taken = gatheringOf(session).present(session.position()).contains(Seat::at(index));
            if (!found.table || taken || found.table->finished())
                found = {table, Seat::at(index), taken};
        }
    }
    return found;
}

struct Desk {
    Table* table = nullptr;
    Duty duty{};
    QStringList holders{};

    void staff(const QStringList& names) const { table->preferences()->set(duty.key, names.join(", ")); }
};

QList<Desk> desksAt(const QList<Table*>& tables) {
    QList<Desk> desks;
    for (Table* table : tables)
        for (const Duty& duty : gatheringOf(table->session()).duties(table->session()))
            desks.append({table, duty, holdersOf(table->session().header(), duty.key)});
    return desks;
}

Desk deskOf(const Participant& person, const QList<Desk>& desks) {
    Desk found;
    for (const Desk& desk : desks)
        if (desk.holders.contains(person.name))
            found = desk;
    return found;
}

} // namespace

QStringList holdersOf(const Header& header, const QString& dutyKey) {
    return header.preferences[dutyKey].toString().split(", ", Qt::SkipEmptyParts);
}

qsizetype Attendance::presentAt(const Table* table) {
    return gatheringOf(table->session()).present(table->session().position()).size();
}

QList<Attendee> Attendance::people() const {
    const QList<Desk> desks = desksAt(m_gathering.tables());
    QList<Attendee> all;
    for (const Participant& person : m_gathering.people()) {
        if (const Chair chair = chairOf(person, m_gathering.tables()); chair.table) {
            all.append({person.id, person.name,
                        chair.taken ? tableName(chair.table->session().header()) : tr("Absent"), chair.taken,
                        chair.table->finished()});
        } else if (const Desk desk = deskOf(person, desks); desk.table) {
            const QString table =
                m_gathering.tables().size() > 1 ? tableName(desk.table->session().header()) : QString();
            all.append({person.id, person.name, wording::joined({desk.duty.name, table}, " · "), true,
                        desk.table->finished()});
        } else {
            all.append({person.id, person.name, tr("Absent")});
        }
    }
    return all;
}

void Attendance::toggle(const QString& personId) {
    const auto person = std::ranges::find(m_gathering.people(), personId, &Participant::id);
    if (person == m_gathering.people().end() || m_gathering.over())
        return;
    auto [table, seat, taken] = chairOf(*person, m_gathering.tables());
    QJsonObject entry{{"do", taken ? "absent" : "come_back"}, {"player", seat.number}};
    if (!table) {
        QList<Desk> desks = desksAt(m_gathering.playing());
        if (Desk desk = deskOf(*person, desks); desk.table) {
            desk.holders.removeAll(person->name);
            desk.staff(desk.holders);
            return;
        }
        desks.removeIf([](const Desk& desk) { return !desk.duty.takesMore && !desk.holders.isEmpty(); });
        if (!desks.isEmpty()) {
            const Desk wanting =
                std::ranges::min(desks, {}, [](const Desk& desk) { return desk.holders.size(); });
            wanting.staff(wanting.holders + QStringList{person->name});
            return;
        }
        table = std::ranges::min(m_gathering.playing(), {}, presentAt);
        entry = gatheringOf(table->session()).arrival(table->session().position(), person->name);
    }
    // The register is taken before play starts, and does not start it.
    const bool wasStopped = table->clocks()->stopped();
    const QString note = table->clocks()->reminder();
    if (table->submit(entry) && wasStopped)
        table->stopForToday(note);
}

} // namespace croupier
