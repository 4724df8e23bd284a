#include "app/games/cities/classes/rehearsal.h"

#include "app/games/cities/kit.h"
#include "app/gatherings/shared_bell.h"
#include "app/interfaces/narrator.h"
#include "core/cities/dealing.h"

#include <QQmlEngine>

namespace croupier::cities {

Rehearsal::Rehearsal(Shell& shell, const Plan& plan, QJsonObject options) : m_shell(shell) {
    constexpr int mostTurns = 200;
    QQmlEngine::setObjectOwnership(this, QQmlEngine::JavaScriptOwnership);
    // Simulated pupils need a board, and nobody's notes.
    if (options.value("track").toArray().isEmpty())
        options.insert("track", shippedKit(Shipped::Lesson).value("track"));
    options.insert("guided", true);
    options.insert("paper_money", false);
    const Result<QList<Header>, QString> headers = plan.headers(options);
    for (Header header : *headers) {
        const Options& read = *stateOf(*header.opening.position).options;
        const int fit = turnsThatFit(read, header.players.size(), read.minutes.value_or(usualMinutes));
        QJsonObject limited = json::Object<Options>::write(read);
        limited.insert("turns", std::min(read.turns.value_or(fit), mostTurns));
        header.opening =
            *rules().open({{"players", header.opening.setup.value("players")}, {"options", limited}});
        header.inClass.classId.clear();
        Session& game = m_games.emplace_back(header);
        SimulatedTable& table = m_tables.emplace_back(
            stateOf(game.position()), QRandomGenerator::global()->generate(), writingIn(game));
        while (!table.state().turn.player)
            table.step();
        m_before.append(std::max(0, game.size() - 1));
    }
}

QList<TableCard> Rehearsal::cards() const {
    QList<TableCard> all;
    for (const Session& game : m_games)
        all.append(cardOf(game));
    return all;
}

GuidedView Rehearsal::board() const {
    const Session& session = m_games.at(m_watched);
    return guidedView(stateOf(session.position()), namesOf(session));
}

QString Rehearsal::latest() const {
    const Session& session = m_games.at(m_watched);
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
    return new Debriefing(m_shell, Tr::tr("Rehearsal"), {m_games.begin(), m_games.end()}, 0);
}

void Rehearsal::advance() {
    for (qsizetype index = 0; index < m_before.size(); ++index) {
        SimulatedTable& table = m_tables.at(index);
        if (finished(table.state()))
            continue;
        m_before[index] = m_games.at(index).size();
        table.step();
    }
}

Plan madeUpPlan() {
    constexpr int pupils = 26;
    Plan plan{findModule(Game::id), way::tables};
    for (int number = 1; number <= pupils; ++number)
        plan.guests.append(Guest{{Tr::tr("Pupil %1").arg(number)}});
    plan.deal();
    return plan;
}

} // namespace croupier::cities
