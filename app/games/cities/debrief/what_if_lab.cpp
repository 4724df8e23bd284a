#include "app/games/cities/debrief/what_if_lab.h"

#include "app/ground/wording/formats.h"

#include <QQmlEngine>

namespace croupier::cities {

WhatIfLab::WhatIfLab(const QList<const Session*>& games) {
    QQmlEngine::setObjectOwnership(this, QQmlEngine::JavaScriptOwnership);
    const Figures all(games);
    m_onPaper = all.onPaper();
    m_votes = all.votes();
    for (const TableFigures& table : all.tables)
        if (table.knowledge == Knowledge::Entries) {
            m_games.append(*table.session);
            m_real.add(table.totals);
        }
    if (!m_games.isEmpty())
        suppose();
}

QString WhatIfLab::problem() const {
    if (!m_games.isEmpty())
        return {};
    return m_onPaper > 0
               ? Tr::tr(
                     "A game on paper cannot be played again: the app does not know its passes and its bills.")
               : Tr::tr("Nothing has been played yet.");
}

bool WhatIfLab::mayPlayOn() const {
    return std::ranges::all_of(m_games,
                               [](const Session& game) { return stateOf(game.position()).options->guided; });
}

// Each city's upper rate and its lower one, then each colour's salary.
QList<Dial> WhatIfLab::dials() const {
    QList<Dial> all;
    if (m_games.isEmpty())
        return all;
    const Options& real = *stateOf(m_games.first().position()).options;
    for (const City city : bothCities) {
        const auto index = static_cast<size_t>(city);
        const auto addRate = [&](const QString& label, std::optional<int> supposed, int Brackets::*rate) {
            const int first = real.taxes[city].*rate;
            const int last = stateOf(m_games.first().position()).taxes[city].*rate;
            const QString voted = supposed || first == last ? QString() : percentText(first) + " → ";
            all.append({label.arg(cityText(city), wording::number(real.taxes[city].upperFrom.value)),
                        voted + percentText(supposed.value_or(last)), supposed.value_or(last), 0, 100, 5,
                        supposed.has_value()});
        };
        addRate(Tr::tr("%1: tax from %2"), m_supposition.upperPercent.at(index), &Brackets::upperPercent);
        addRate(Tr::tr("%1: tax under %2"), m_supposition.percent.at(index), &Brackets::percent);
    }
    const auto most =
        static_cast<int>(std::min(2 * std::max(real.salaries.blue, real.salaries.red).value, someEms.max));
    const int step = std::max(1, most / 20);
    for (const Colour colour : bothColours) {
        const std::optional<Ems> supposed = m_supposition.salary.at(static_cast<size_t>(colour));
        const Ems value = supposed.value_or(colour == Colour::Blue ? real.salaries.blue : real.salaries.red);
        all.append({colour == Colour::Blue ? Tr::tr("Blue salary") : Tr::tr("Red salary"), emsText(value),
                    static_cast<int>(value.value), step, most, step, supposed.has_value()});
    }
    return all;
}

void WhatIfLab::turn(int dial, int value) {
    const Options& real = *stateOf(m_games.first().position()).options;
    // After a vote, keeping the first rate is a change too.
    const bool voted = dial < 4 && !m_votes.isEmpty();
    const auto set = [voted](auto& supposed, auto wanted, auto was) {
        supposed = wanted == was && !voted ? std::nullopt : std::optional(wanted);
    };
    if (dial >= 4)
        set(m_supposition.salary.at(dial - 4), Ems{value},
            dial == 4 ? real.salaries.blue : real.salaries.red);
    else if (const Brackets& rates = real.taxes[bothCities.at(dial / 2)]; dial % 2 == 0)
        set(m_supposition.upperPercent.at(dial / 2), value, rates.upperPercent);
    else
        set(m_supposition.percent.at(dial / 2), value, rates.percent);
    suppose();
}

void WhatIfLab::setSwapped(bool swapped) {
    m_supposition.swapped = swapped;
    suppose();
}

void WhatIfLab::setPlaysOn(bool playsOn) {
    m_supposition.moreLaps = playsOn ? 20 : 0;
    suppose();
}

void WhatIfLab::reset() {
    m_supposition = {};
    suppose();
}

void WhatIfLab::suppose() {
    constexpr int games = 1000;
    m_again.clear();
    for (const Session& game : std::as_const(m_games))
        m_again.append(replayed(game, m_supposition));
    m_luck = Luck(addressesOf(m_games), m_supposition);
    m_slices.stop();
    if (m_luck.measurable())
        m_slices.start(
            [this] {
                m_luck.playOneMore();
                return m_luck.games() < games;
            },
            [this] { publish(); });
    emit asked();
    publish();
}

void WhatIfLab::publish() {
    const Figures supposed(addressesOf(m_again));
    Chart chart{
        .kind = Chart::Kind::Bars,
        .title = Tr::tr("What a citizen ended with"),
        .series = {{Tr::tr("What happened"), {}, Series::green, Series::Stroke::Dashed},
                   {Tr::tr("What if"), {}, Series::green},
                   {Tr::tr("9 games in 10, with other dice"), {}, Series::ochre, Series::Stroke::Dotted}}};
    Grid grid{
        {QString(), Tr::tr("What happened"), Tr::tr("What if"), Tr::tr("Tax paid"), Tr::tr("Tax, what if")},
        {},
        {6, -4, -4, -4, -4}};
    for (size_t index = 0; index < m_real.groups.size(); ++index) {
        const Group& was = m_real.groups.at(index);
        const Group& now = supposed.totals.groups.at(index);
        const auto row = static_cast<qreal>(index);
        chart.categories.append(groupText(was));
        grid.rows.append({groupText(was), meanText(was), meanText(now), taxText(was), taxText(now)});
        for (const auto& [series, group] : {std::pair(0, &was), std::pair(1, &now)})
            if (const std::optional<Ems> mean = group->meanWealth())
                chart.series[series].points.append({row, static_cast<qreal>(mean->value)});
        if (const std::optional<std::pair<double, double>> range = m_luck.range(index)) {
            chart.series[2].starts.append(range->first);
            chart.series[2].points.append({row, range->second});
        }
    }
    if (!m_luck.measurable())
        chart.series.removeLast();
    m_sections = {{"what-if", Tr::tr("What if?"), remarks(), {chart}, grid}};
    emit changed();
}

QStringList WhatIfLab::remarks() const {
    QStringList said;
    if (m_slices.busy())
        said.append(Tr::tr("Playing a thousand games…"));
    else if (m_luck.measurable())
        said.append(
            Tr::tr(
                "In %1 games under these rules, reds did better in Equaland %2 of the time, and blues %3 of the time.")
                .arg(wording::number(m_luck.games()), percentText(100 * m_luck.betterInA(Colour::Red)),
                     percentText(100 * m_luck.betterInA(Colour::Blue))));
    said.append(
        mayPlayOn()
            ? Tr::tr(
                  "Everybody keeps their own dice. Each council buys what it chose if it can, and spends any extra at random.")
            : Tr::tr(
                  "Without guided play there are no dice to keep. The same entries are made again, so a card that is lost brings no bill back."));
    if (m_supposition.swapped)
        said.prepend(Tr::tr(
            "Each bar is for whoever lives there. To follow the same citizens, set one city’s “What happened” beside the other’s “What if”."));
    if (!m_votes.isEmpty())
        said.append(m_votes.join(u' ') + u' ' + Tr::tr("A rate that you move holds for the whole game."));
    if (playsOn())
        said.append(
            Tr::tr("Simulated pupils play the last 20 laps. A city that has every card saves the rest."));
    for (const Session& game : m_again)
        for (const City city : bothCities)
            if (stateOf(game.position())[city].bankrupt)
                said.append(Tr::tr("%1 is bankrupt").arg(cityText(city)) + u'.');
    if (m_onPaper > 0)
        said.append(Tr::tr("%n table(s) played on paper, and are left out.", nullptr, m_onPaper));
    said.removeDuplicates();
    return said;
}

} // namespace croupier::cities
