#include "app/shell/history/comparison.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

namespace croupier {
namespace {

// Numbered, because two games can share a title or a minute.
QString tagOf(const Session& session, int number) {
    const Header& header = session.header();
    return QString::number(number) + ". " +
           (header.title.isEmpty()
                ? currentLocale().toString(header.started.toLocalTime(), "d MMM yyyy, HH:mm")
                : header.title);
}

} // namespace

QList<Section> comparison(const Session& left, const Session& right) {
    const GameModule& game = moduleOf(left);
    Section figures{"figures", wording::Tr::tr("Figures")};
    figures.grid = {{QString(), tagOf(left, 1), tagOf(right, 2)}, {}, {3, -2, -2}};
    const QList<Fact> theirs = game.reports.keyFigures(right);
    for (const Fact& fact : game.reports.keyFigures(left))
        figures.grid.rows.append({fact.label, fact.value, theirs.value(figures.grid.rows.size()).value});

    QList<Section> sections{figures};
    const QList<Section> lefts = game.reports.report(left);
    const QList<Section> rights = game.reports.report(right);
    for (qsizetype index = 0; index < std::min(lefts.size(), rights.size()); ++index) {
        Section paired{lefts[index].id, lefts[index].title};
        for (qsizetype chart = 0; chart < lefts[index].charts.size(); ++chart) {
            QList<Chart> pair{lefts[index].charts[chart], rights[index].charts.value(chart)};
            pair[0].title = tagOf(left, 1) + " · " + pair[0].title;
            pair[1].title = tagOf(right, 2) + " · " + pair[1].title;
            pair[0].marks = pair[1].marks = {};
            shareScale(pair);
            paired.charts += pair;
        }
        if (!paired.charts.isEmpty())
            sections.append(paired);
    }
    return sections;
}

} // namespace croupier
