#include "app/shell/history/worked_round.h"

namespace croupier {

void WorkedRound::open(Shell* shell, const QString& game) {
    const GameModule& module = *findModule(game);
    const Example example = module.screens.example();
    Session session(*newHeader(module.rules, example.players, example.options));
    for (const Example::Step& step : example.steps)
        for (const Move& move : step.moves)
            if (session.append(module.rules.write(move)))
                qWarning("The rules refuse a move of their own example");
    m_steps = example.steps;
    m_pictures = screenOf(module, "Picture");
    m_table = shell->tables()->hold({session}, Table::Use::Example);
    setStep(0);
}

void WorkedRound::setStep(int step) {
    m_step = step % steps();
    qsizetype entries = 0;
    for (const Example::Step& earlier : m_steps.first(m_step))
        entries += earlier.moves.size();
    m_table->showMoment(static_cast<int>(entries));
    emit moved();
}

} // namespace croupier
