#pragma once

#include "app/games/cities/wording.h"
#include "app/ground/reports/document.h"
#include "core/cities/debrief.h"

// The debrief in words and charts, over one table or several. docs/debrief.md gives its order.
namespace croupier::cities {

// It points into its session.
struct TableFigures : Debrief {
    QList<Folio> folios{};
    Names names{};
    const Session* session = nullptr;

    [[nodiscard]] const State& last() const { return *folios.last().state; }
    // "Ana (blue)".
    [[nodiscard]] QString described(Seat seat) const;
};

// Tables at which nothing was played are left out, unless that is all of them.
struct Figures {
    explicit Figures(const QList<const Session*>& sessions, bool hideNames = false);

    QList<TableFigures> tables;
    Totals totals;
    int idle = 0;

    // Of how many tables the app knows that much, and no more.
    [[nodiscard]] int count(Knowledge knowledge) const;
    // Their falls and their landings were not seen.
    [[nodiscard]] int onPaper() const { return count(Knowledge::CashOnly) + count(Knowledge::ClosingSheet); }
    // What makes the averages less than a fair picture, without any name.
    [[nodiscard]] QStringList caveats() const;
    // Of each city whose council has changed its rates.
    [[nodiscard]] QStringList votes() const;
};

QList<const Session*> addressesOf(const QList<Session>& games);

inline const QString unknown = "–";
QString groupText(const Group& group);
// Each is `unknown` for what is not known.
QString meanText(const Group& group);
QString taxText(const Group& group);
QString giniText(std::optional<double> gini);

QList<Section> debriefSections(const Figures& figures, const QStringList& ownQuestions = {});
// What a red and a blue citizen ended with, in each city.
Chart outcomeChart(const Totals& totals);
QList<Fact> keyFiguresOf(const Figures& figures);
Section sideBySide(const QString& ourName, const Figures& ours, const QString& theirName,
                   const Figures& theirs);

// The parts that have files of their own.
Section fallsSection(const Figures& figures);
QString unitText(TimeUnit unit);
QList<Section> timelineSections(const TableFigures& table);

} // namespace croupier::cities
