#include "app/cities/debrief_report.h"

#include "app/wording/formats.h"
#include "app/wording/language.h"
#include "core/cities/debrief.h"

namespace croupier::cities {
namespace {

using wording::number;

QPointF point(qsizetype x, Ems y) {
    return {static_cast<qreal>(x), static_cast<qreal>(y.value)};
}

QString giniText(std::optional<double> gini) {
    return gini ? currentLocale().toString(*gini, 'f', 2) : QString("–");
}

QString shareText(Ems part, Ems whole) {
    return whole ? percentText(100.0 * static_cast<double>(part.value) / static_cast<double>(whole.value))
                 : QString("–");
}

QString groupText(const TaxGroup& group) {
    return cityText(group.city) + " · " + colourText(group.colour);
}

class Reporter {
public:
    explicit Reporter(const Session& session)
        : m_folios(foliosOf(session)), m_figures(debriefOf(m_folios)), m_state(*m_folios.last().state),
          m_names(namesOf(session)), m_paper(m_state.options->paperMoney) {}

    [[nodiscard]] Section wealth() const {
        Section section{
            "wealth",
            Tr::tr("Wealth"),
            {Tr::tr(
                "Wealth is cash less debts, in Ems. Solid lines are blue citizens; dashed lines are red ones.")}};
        if (m_paper)
            section.paragraphs = {
                Tr::tr("With paper money, the dots show only each first salary and each count, less debts."),
                uncountedText()};
        for (const City city : bothCities) {
            section.charts.append({Chart::Kind::Steps, cityText(city), Tr::tr("Entries")});
            for (qsizetype index = 0; index < m_figures.wealth.size(); ++index)
                section.charts.last().series += stays(Seat::at(index), city);
        }
        spanTheGame(section.charts);
        return section;
    }

    [[nodiscard]] Section funds() const {
        Section section{"funds", Tr::tr("City funds")};
        for (const City city : bothCities) {
            Series series{{}, {}, city == City::A ? Series::green : Series::ochre};
            for (const Folio& folio : m_folios)
                series.points.append(point(folio.shown, folio.state->funds(city)));
            series.name = emsText(m_state.funds(city));
            section.charts.append({Chart::Kind::Steps, cityText(city), Tr::tr("Entries"), {series}});
        }
        section.grid = {{Tr::tr("No."), Tr::tr("City"), Tr::tr("Card"), Tr::tr("Price")}, {}, {2, 5, 9, -6}};
        for (const Trade& trade : m_figures.trades) {
            const QString label = QString::number(section.grid.rows.size() + 1);
            const Policy& policy = *findPolicy(*m_state.options, trade.policy);
            section.charts[static_cast<int>(trade.city)].marks.append(
                {point(m_folios[trade.step].shown, m_folios[trade.step].state->funds(trade.city)), label});
            section.grid.rows.append({label, cityText(trade.city), policyText(*m_state.options, trade.policy),
                                      trade.bought
                                          ? emsText(policy.price)
                                          : Tr::tr("sold for %1").arg(emsText(resalePrice(policy)))});
        }
        if (m_figures.trades.isEmpty())
            section.paragraphs.append(Tr::tr("Neither city has bought a card."));
        spanTheGame(section.charts);
        return section;
    }

    [[nodiscard]] Section taxes() const {
        Section section{
            "taxes",
            Tr::tr("Taxes"),
            {m_paper
                 ? Tr::tr("With paper money, income is the salary at each pass on Tax.")
                 : Tr::tr(
                       "Income is salaries and benefits, the first salary included. The share paid differs from the rate when citizens have passed Start more often than Tax.")}};
        section.grid = {{QString(), Tr::tr("Income"), Tr::tr("Tax paid"), Tr::tr("Share"), Tr::tr("Rate"),
                         Tr::tr("Due there")},
                        {},
                        {6, -4, -4, -3, -3, -4}};
        section.paragraphs.append(
            Tr::tr("“Due there” is what the same passes on Tax would have cost at the other city’s rates."));
        Chart paid{Chart::Kind::Bars,
                   Tr::tr("Tax paid against income"),
                   {},
                   {{Tr::tr("Income"), {}, Series::green, Series::Stroke::Dotted},
                    {Tr::tr("Tax paid"), {}, Series::green}}};
        Chart swapped{Chart::Kind::Bars,
                      Tr::tr("At the other city’s rates"),
                      {},
                      {{Tr::tr("Due here"), {}, Series::ochre},
                       {Tr::tr("Due there"), {}, Series::ochre, Series::Stroke::Dotted}}};
        for (const TaxGroup& group : m_figures.taxes) {
            const qsizetype index = paid.categories.size();
            paid.categories.append(groupText(group));
            paid.series[0].points.append(point(index, group.income));
            paid.series[1].points.append(point(index, group.paid));
            swapped.series[0].points.append(point(index, group.due));
            swapped.series[1].points.append(point(index, group.dueInTheOtherCity));
            section.grid.rows.append({groupText(group), number(group.income.value), number(group.paid.value),
                                      shareText(group.paid, group.income),
                                      shareText(group.due, group.assessed),
                                      number(group.dueInTheOtherCity.value)});
        }
        swapped.categories = paid.categories;
        section.charts = {paid, swapped};
        return section;
    }

    [[nodiscard]] Section inequality() const {
        Chart chart{.kind = Chart::Kind::Bars,
                    .title = Tr::tr("Gini index of wealth"),
                    .series = {{Tr::tr("At the start"), {}, Series::green, Series::Stroke::Dotted},
                               {Tr::tr("Now"), {}, Series::green}},
                    .categories = {cityText(City::A), cityText(City::B), Tr::tr("Everybody")},
                    .most = {0, 1},
                    .decimals = 2};
        Section section{
            "inequality",
            Tr::tr("Inequality"),
            {Tr::tr(
                 "The Gini index is 0 when all have the same wealth, and nears 1 when one person has it all. Debts beyond one’s cash count as no wealth."),
             uncountedText()}};
        section.grid = {{QString(), Tr::tr("At the start"), Tr::tr("Now")}, {}, {1, -1, -1}};
        for (const Inequality& each : {m_figures.byCity[0], m_figures.byCity[1], m_figures.overall}) {
            const auto x = static_cast<qreal>(section.grid.rows.size());
            if (each.atTheStart)
                chart.series[0].points.append({x, *each.atTheStart});
            if (each.now)
                chart.series[1].points.append({x, *each.now});
            section.grid.rows.append(
                {chart.categories[section.grid.rows.size()], giniText(each.atTheStart), giniText(each.now)});
        }
        section.charts = {chart};
        return section;
    }

    [[nodiscard]] Section lives() const {
        Section section{"lives", Tr::tr("Beggars and moves")};
        for (const Spell& spell : m_figures.spells) {
            QStringList lengths{Tr::tr("%n roll(s)", nullptr, spell.rolls)};
            const std::optional<qint64> from = m_folios[spell.from].at;
            const std::optional<qint64> until = m_folios[spell.until].at;
            if (from && until && *until - *from >= 30'000)
                lengths.prepend(wording::duration(*until - *from));
            const QString pattern =
                spell.recovered
                    ? Tr::tr("%1 was a beggar in %2 from entry %3 to %4 (%5), then repaid everything.")
                    : Tr::tr("%1 has been a beggar in %2 from entry %3 to %4 (%5), and is still in debt.");
            section.paragraphs.append(pattern.arg(described(spell.player), cityText(spell.city),
                                                  entryOf(spell.from), entryOf(spell.until),
                                                  lengths.join(", ")));
        }
        if (m_figures.spells.isEmpty())
            section.paragraphs.append(Tr::tr("Nobody has been a beggar."));
        for (const Removal& removal : m_figures.removals)
            section.paragraphs.append(
                Tr::tr("%1 moved to %2, at entry %3.")
                    .arg(described(removal.player), cityText(removal.to), entryOf(removal.step)));
        if (m_figures.removals.isEmpty())
            section.paragraphs.append(Tr::tr("Nobody has changed city."));
        return section;
    }

    [[nodiscard]] QList<Fact> keyFigures() const {
        QList<Fact> facts{{Tr::tr("Citizens"), number(present(m_state).size())},
                          {Tr::tr("Laps run by the leader"), number(mostLaps(m_state))},
                          {Tr::tr("Gini index at the start"), giniText(m_figures.overall.atTheStart)},
                          {Tr::tr("Gini index now"), giniText(m_figures.overall.now)}};
        for (const City city : bothCities) {
            const auto index = static_cast<qsizetype>(city);
            const auto add = [&](const QString& label, const QString& value) {
                facts.append({cityText(city) + " · " + label, value});
            };
            add(Tr::tr("Tax paid"),
                emsText(m_figures.taxes[2 * index].paid + m_figures.taxes[(2 * index) + 1].paid));
            add(Tr::tr("City funds"),
                m_state[city].bankrupt ? Tr::tr("bankrupt") : emsText(m_state.funds(city)));
            add(Tr::tr("Cards"), number(m_state[city].policies.size()));
            add(Tr::tr("Beggars"),
                number(std::count_if(m_figures.spells.begin(), m_figures.spells.end(),
                                     [&](const Spell& spell) { return spell.city == city; })));
            add(Tr::tr("Arrivals"),
                number(std::count_if(m_figures.removals.begin(), m_figures.removals.end(),
                                     [&](const Removal& removal) { return removal.to == city; })));
            add(Tr::tr("Gini index now"), giniText(m_figures.byCity.at(index).now));
        }
        return facts;
    }

    [[nodiscard]] Section questions() const {
        QStringList asked;
        if (const QMap<Seat, Ems>& known = m_figures.known; known.size() > 1) {
            const auto [poorest, richest] = std::minmax_element(known.begin(), known.end());
            asked.append(
                Tr::tr(
                    "%1 has %2, and %3 has %4. How much of the gap came from salary, from luck, and from choices?")
                    .arg(described(richest.key()), emsText(*richest), described(poorest.key()),
                         emsText(*poorest)));
        }
        const QList<TaxGroup>& groups = m_figures.taxes;
        asked.append(
            Tr::tr(
                "Blue citizens paid %1 in tax in Equaland, and %2 in Egoland. Red ones paid %3 and %4. What would you call a fair share?")
                .arg(emsText(groups[0].paid), emsText(groups[2].paid), emsText(groups[1].paid),
                     emsText(groups[3].paid)));
        asked.append(Tr::tr("Equaland holds %1, and Egoland %2. Who decided, and who gained?")
                         .arg(holdings(City::A), holdings(City::B)));
        asked.append(m_figures.spells.isEmpty()
                         ? Tr::tr("Nobody became a beggar. Who came closest, and what protected them?")
                         : Tr::tr("%1 became a beggar. What helped, and whose job should it be to help?")
                               .arg(described(m_figures.spells.first().player)));
        asked.append(
            m_figures.removals.isEmpty()
                ? Tr::tr(
                      "Nobody changed city. If you did not know your colour in advance, which city would you pick?")
                : Tr::tr("%1 moved to %2. Why, and what did that change for those who stayed?")
                      .arg(described(m_figures.removals.first().player),
                           cityText(m_figures.removals.first().to)));
        for (qsizetype index = 0; index < asked.size(); ++index)
            asked[index].prepend(QString::number(index + 1) + ". ");
        return {"questions", Tr::tr("To discuss"), asked};
    }

private:
    void spanTheGame(QList<Chart>& charts) const {
        charts.first().most = point(m_folios.last().shown, {});
        shareScale(charts);
    }
    // One line for each time that the citizen lived in that city.
    [[nodiscard]] QList<Series> stays(Seat seat, City city) const {
        const bool blue = m_state[seat].colour == Colour::Blue;
        const Series::Stroke stroke = blue ? Series::Stroke::Solid : Series::Stroke::Dashed;
        QList<Series> lines;
        bool living = false;
        for (const WealthPoint& each : m_figures.wealth[seat.index()]) {
            if (each.city == city && !living)
                lines.append({m_paper ? described(seat) : m_names[seat],
                              {},
                              blue ? Series::blue : Series::red,
                              m_paper ? Series::Stroke::PointsOnly : stroke});
            if (each.city == city || (living && !m_paper))
                lines.last().points.append(point(m_folios[each.step].shown, each.wealth));
            if (living && each.city != city)
                lines.last().name += " →";
            living = each.city == city;
        }
        // A lone first salary says nothing of where its owner stands now.
        if (m_paper && m_figures.wealth[seat.index()].size() == 1 && !lines.isEmpty())
            lines.first().name.clear();
        return lines;
    }
    [[nodiscard]] QString described(Seat seat) const {
        return wording::withReason(m_names[seat], colourText(m_state[seat].colour).toLower());
    }
    [[nodiscard]] QString entryOf(qsizetype step) const { return QString::number(m_folios[step].shown); }
    [[nodiscard]] QString holdings(City city) const {
        return Tr::tr("%n card(s)", nullptr, static_cast<int>(m_state[city].policies.size()));
    }
    [[nodiscard]] QString uncountedText() const {
        return m_figures.uncounted.isEmpty()
                   ? QString()
                   : Tr::tr("Not counted, so left out: %1.").arg(m_names.list(m_figures.uncounted));
    }

    QList<Folio> m_folios;
    Debrief m_figures;
    const State& m_state;
    Names m_names;
    bool m_paper;
};

} // namespace

QList<Fact> keyFiguresOf(const Session& session) {
    return Reporter(session).keyFigures();
}

QList<Section> debriefSections(const Session& session) {
    const Reporter reporter(session);
    return {reporter.wealth(),     reporter.funds(), reporter.taxes(),
            reporter.inequality(), reporter.lives(), reporter.questions()};
}

} // namespace croupier::cities
