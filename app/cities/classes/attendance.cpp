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

bool banks(const Participant& pupil, const Table* table) {
    return std::ranges::any_of(bankersPosts, [&](Post banker) {
        return table->openGame()
            .preferences()
            .value(preferenceFor(banker))
            .toString()
            .split(", ")
            .contains(pupil.name);
    });
}

} // namespace

QList<Pick> Lesson::attendance() const {
    QList<Pick> all;
    for (const Participant& pupil : m_pupils) {
        Pick pick{static_cast<int>(all.size()), pupil.name, Tr::tr("Not at a table"), pupil.id};
        if (const auto [table, seat] = whereSits(pupil, m_tables); table) {
            pick.selected = !stateOf(table->session().position())[seat].away();
            pick.detail = pick.selected ? cardOf(table->session()).title : Tr::tr("Absent");
            pick.key = table->finished() ? -1 : pick.key;
        } else if (std::ranges::any_of(m_tables, [&](const Table* each) { return banks(pupil, each); })) {
            pick = {-1, pupil.name, Tr::tr("Banker"), pupil.id, true};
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
