// Who is here today, across a lesson's tables.
#include "app/cities/classes/lesson.h"

#include "app/cities/classes/plan.h"

namespace croupier::cities {
namespace {

std::pair<Table*, Seat> whereSits(const Participant& pupil, const QList<Table*>& tables) {
    std::pair<Table*, Seat> found;
    for (Table* table : tables) {
        const Session& session = table->session();
        const QList<Participant> seated = participants(session.header(), session.position().latecomers());
        for (qsizetype index = 0; index < seated.size(); ++index)
            // Somebody who changed tables has left the first.
            if (seated[index].id == pupil.id &&
                (!found.first || !stateOf(session.position())[Seat::at(index)].away()))
                found = {table, Seat::at(index)};
    }
    return found;
}

// One of a table's three banks.
struct Desk {
    Table* table = nullptr;
    QString key;
    QStringList bankers;

    void staff(const QStringList& names) const { table->preferences()->set(key, names.join(", ")); }
};

std::optional<Desk> findDesk(const QList<Table*>& tables,
                             const std::function<bool(const QStringList&)>& suits) {
    for (Table* table : tables) {
        for (const Post post : bankersPosts) {
            const QString key = preferenceFor(post);
            const QStringList bankers =
                table->openGame().preferences().value(key).toString().split(", ", Qt::SkipEmptyParts);
            if (suits(bankers))
                return Desk{table, key, bankers};
        }
    }
    return {};
}

std::optional<Desk> deskOf(const Participant& pupil, const QList<Table*>& tables) {
    return findDesk(tables, [&](const QStringList& bankers) { return bankers.contains(pupil.name); });
}

} // namespace

QList<Pick> Lesson::attendance() const {
    QList<Pick> all;
    for (const Participant& pupil : m_pupils) {
        Pick pick{static_cast<int>(all.size()), pupil.name, Tr::tr("Not at a table"), pupil.id};
        if (const auto [table, seat] = whereSits(pupil, m_tables); table) {
            pick.selected = !stateOf(table->session().position())[seat].away();
            pick.detail = pick.selected ? tableName(table->session().header()) : Tr::tr("Absent");
            pick.key = table->finished() ? -1 : pick.key;
        } else if (const std::optional<Desk> desk = deskOf(pupil, m_tables)) {
            pick.selected = true;
            pick.detail = Tr::tr("Banker") + " · " + tableName(desk->table->session().header());
            pick.key = desk->table->finished() ? -1 : pick.key;
        }
        all.append(pick);
    }
    return all;
}

void Lesson::toggleAttendance(const QString& pupilId) {
    const auto pupil = std::ranges::find(m_pupils, pupilId, &Participant::id);
    if (pupil == m_pupils.end() || over())
        return;
    const auto stateAt = [](const Table* table) -> const State& {
        return stateOf(table->session().position());
    };
    auto [table, seat] = whereSits(*pupil, m_tables);
    if (std::optional<Desk> desk = deskOf(*pupil, m_tables); desk && !table) {
        desk->bankers.removeAll(pupil->name);
        desk->staff(desk->bankers);
        return;
    }
    if (const std::optional<Desk> vacant = findDesk(playing(), &QStringList::isEmpty); vacant && !table) {
        vacant->staff({pupil->name});
        return;
    }
    GameMove entry = Absent{{seat}};
    if (!table) {
        table =
            std::ranges::min(playing(), {}, [&](const Table* each) { return present(stateAt(each)).size(); });
        Join join{evenPlace(stateAt(table))};
        join.name = pupil->name;
        entry = join;
    } else if (stateAt(table)[seat].away()) {
        entry = ComeBack{{seat}};
    }
    // The register is taken before the lesson starts, and does not start it.
    const bool wasStopped = table->clocks()->stopped();
    const QString note = table->clocks()->reminder();
    if (table->submit(entryJson(entry)) && wasStopped)
        table->stopForToday(note);
}

} // namespace croupier::cities
