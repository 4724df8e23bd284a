#pragma once

#include "app/cities/wording.h"
#include "app/reports/document.h"
#include "core/cities/debrief.h"

// The debrief in words and charts, over one table or several. docs/debrief.md gives its order.
namespace croupier::cities {

// It points into its session.
struct TableFigures : Debrief {
    QList<Folio> folios{};
    Names names{};

    [[nodiscard]] const State& last() const { return *folios.last().state; }
    // "Ana (blue)".
    [[nodiscard]] QString described(Seat seat) const;
};

struct Figures {
    explicit Figures(const QList<const Session*>& sessions, bool hideNames = false);

    QList<TableFigures> tables;
    Totals totals;
};

QString groupText(const Group& group);
// A dash for what is not known.
QString meanText(const Group& group);

QList<Section> debriefSections(const Figures& figures);
// What a red and a blue citizen ended with, in each city.
Chart outcomeChart(const Totals& totals);
QList<Fact> keyFiguresOf(const Figures& figures);
Section sideBySide(const QString& ourName, const Figures& ours, const QString& theirName,
                   const Figures& theirs);

// The parts that have files of their own.
Section fallsSection(const Figures& figures);
QList<Section> timelineSections(const TableFigures& table);
QStringList questionsFor(const Totals& totals);
// Two pages that name nobody.
Document handoutOf(const QString& title, const Figures& figures);

} // namespace croupier::cities
