#include "app/games/cities/kit_trial.h"

#include "app/games/cities/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::cities {

QList<Goal> goalsOf(const Balance& balance) {
    const auto share = [&](int count, int each = 1) {
        return 100.0 * count / std::max(1, balance.games * each);
    };
    const double reds = share(balance.redsBetterInA);
    const double blues = share(balance.bluesBetterInB);
    const double bankruptcies = share(balance.bankruptcies);
    const double sidelined = share(balance.sidelined, Balance::citizens);
    return {{Tr::tr("of games leave reds better off in Equaland. Aim for 85% or more."), percentText(reds),
             reds >= 85},
            {Tr::tr("of games leave blues better off in Egoland. Aim for 85% or more."), percentText(blues),
             blues >= 85},
            {Tr::tr("of games end in a bankruptcy. Aim for under 5%."), percentText(bankruptcies),
             bankruptcies < 5},
            {Tr::tr("of citizens spend over a third of the game in debt. Aim for under 5%."),
             percentText(sidelined), sidelined < 5}};
}

QString methodOf(const Balance& balance) {
    const auto mean = [&](Ems sum) { return emsText({sum.value / std::max(1, balance.games)}); };
    return Tr::
        tr("From %1 games of eight simulated citizens, with the %2 that fit in 30 minutes. On average, Equaland raises %3 and ends with %4 unspent.")
            .arg(wording::number(balance.games), Tr::tr("%n turn(s)", nullptr, balance.turns),
                 mean(balance.taxes), mean(balance.unspent));
}

void KitTrial::attach(KitEditor* editor) {
    m_editor = editor;
    if (!editor)
        return;
    connect(editor, &KitEditor::changed, this, &KitTrial::play);
    play();
}

void KitTrial::play() {
    constexpr int games = 1000;
    Options kit;
    json::Object<Options>::errorReading(m_editor->kit(), kit);
    m_slices.stop();
    m_goals.clear();
    m_method = Tr::tr("A kit needs a board before it can be tried.");
    if (!kit.track.isEmpty()) {
        const auto balance = std::make_shared<Balance>(kit, true);
        // The rows keep their place while the figures are worked out.
        for (const Goal& goal : goalsOf(*balance))
            m_goals.append({goal.text, "…", true});
        m_method = Tr::tr("Playing a thousand games…");
        m_slices.start(
            [balance] {
                balance->playOneMore();
                return balance->games < games;
            },
            [this, balance] {
                m_goals = goalsOf(*balance);
                m_method = methodOf(*balance);
                emit changed();
            });
    }
    emit changed();
}

} // namespace croupier::cities
