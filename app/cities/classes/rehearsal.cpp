#include "app/cities/classes/rehearsal.h"

#include "app/cities/kit.h"
#include "app/game/narrator.h"

#include <QQmlEngine>

namespace croupier::cities {

Rehearsal::Rehearsal(Shell& shell, const Plan& plan, QJsonObject options) : m_shell(shell) {
    constexpr int mostTurns = 200;
    QQmlEngine::setObjectOwnership(this, QQmlEngine::JavaScriptOwnership);
    // Simulated pupils need a board, and nobody's notes.
    if (options.value("track").toArray().isEmpty())
        options.insert("track", shippedKit().value("track"));
    options.insert("guided", true);
    options.insert("paper_money", false);
    Options read;
    json::Object<Options>::errorReading(options, read);
    const auto headers = plan.headers([&](const QJsonArray& players) {
        const int fit = turnsThatFit(read, players.size(), read.minutes.value_or(usualMinutes));
        options.insert("turns", std::min(read.turns.value_or(fit), mostTurns));
        return newHeader(rules(), players, options);
    });
    for (Header header : *headers) {
        header.inClass.classId.clear();
        SimulatedTable& table = m_tables.emplace_back(header, QRandomGenerator::global()->generate());
        while (!table.state().turn.player)
            table.step();
        m_before.append(table.session().size() - 1);
    }
}

QList<TableCard> Rehearsal::cards() const {
    QList<TableCard> all;
    for (const SimulatedTable& table : m_tables)
        all.append(cardOf(table.session()));
    return all;
}

GuidedView Rehearsal::board() const {
    const Session& session = m_tables.at(m_watched).session();
    return guidedView(stateOf(session.position()), namesOf(session));
}

QString Rehearsal::latest() const {
    const Session& session = m_tables.at(m_watched).session();
    QStringList lines;
    for (int number = m_before[m_watched] + 1; number <= session.size(); ++number)
        lines.append(Narrator(session).line(number).text);
    return lines.join(". ");
}

bool Rehearsal::over() const {
    return std::ranges::all_of(m_tables, [](const SimulatedTable& table) { return finished(table.state()); });
}

void Rehearsal::step() {
    advance();
    emit changed();
}

void Rehearsal::playToTheEnd() {
    while (!over())
        advance();
    emit changed();
}

Debriefing* Rehearsal::debrief() const {
    QList<Session> games;
    for (const SimulatedTable& table : m_tables)
        games.append(table.session());
    return new Debriefing(m_shell, Tr::tr("Rehearsal"), games, 0);
}

void Rehearsal::advance() {
    for (qsizetype index = 0; index < m_before.size(); ++index) {
        SimulatedTable& table = m_tables.at(index);
        if (finished(table.state()))
            continue;
        m_before[index] = table.session().size();
        table.step();
    }
}

Plan madeUpPlan() {
    constexpr int pupils = 26;
    Plan plan;
    for (int number = 1; number <= pupils; ++number)
        plan.pupils.append(Pupil{{Tr::tr("Pupil %1").arg(number)}});
    plan.deal(false);
    return plan;
}

} // namespace croupier::cities
