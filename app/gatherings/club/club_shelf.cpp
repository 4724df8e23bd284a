#include "app/gatherings/club/club_shelf.h"

#include "app/gatherings/club/evening_report.h"
#include "app/ground/wording/formats.h"
#include "app/table/season/championship_report.h"

namespace croupier {
namespace {

GameRow rowOf(const season::Championship& championship, Database& database) {
    QStringList leaders;
    for (const season::Contender& contender : season::standingsIn(database, championship).mid(0, 3))
        leaders.append(
            (contender.rank > 0 ? QString("%1.\u00a0").arg(contender.rank) : QString()) +
            wording::withReason(wording::isolated(contender.person.name), wording::number(contender.total)));
    return {.gameId = championship.id,
            .title = championship.name,
            .players = leaders.mid(1).join(" · "),
            .when = season::scopeOf(championship),
            .remark = leaders.value(0, ClubShelf::tr("No game counts yet")),
            .finished = true};
}

} // namespace

void ClubShelf::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    connect(shell, &Shell::listsChanged, this, &ClubShelf::refresh);
    refresh();
}

void ClubShelf::refresh() {
    // Time enough to draw another round.
    constexpr qint64 lingering = 6LL * 3600;
    m_underWay.clear();
    m_past.clear();
    m_championships.clear();
    m_shell->guarded([this] {
        Database& database = m_shell->store().database();
        const QDateTime now = m_shell->platform()->localTime();
        for (const club::EveningSummary& evening : club::evenings(database)) {
            const QString tables = wording::Tr::tr("%n table(s)", nullptr, evening.tables);
            if (evening.unfinished > 0 || std::abs(evening.updated.secsTo(now)) < lingering)
                m_underWay.append({.gameId = evening.id,
                                   .title = club::eveningTitle(evening.started),
                                   .players = tables,
                                   .when = evening.unfinished > 0
                                               ? tr("%n still playing", nullptr, evening.unfinished)
                                               : tr("Every result is in")});
            else
                m_past.append({static_cast<int>(m_past.size()), club::eveningTitle(evening.started), tables,
                               evening.id});
        }
        for (const season::Championship& championship : club::championships(database))
            m_championships.append(rowOf(championship, database));
    });
    emit changed();
}

} // namespace croupier
